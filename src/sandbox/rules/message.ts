import { z } from 'zod';
import { rows } from './components.ts';
import { lengthOf, snowflake, text } from './text.ts';

export const FLAG = { noEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([
  link,
  z
    .string()
    .regex(/^attachment:\/\/[\w.-]+\.(jpe?g|png|webp|gif)$/i, 'Not a picture that an embed can show.'),
]);
const picture = z.object({ url: pictureUrl });

export const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(1, 256), url: link.nullish(), icon_url: pictureUrl.nullish() }).nullish(),
  footer: z.object({ text: text(1, 2048), icon_url: pictureUrl.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.output<typeof embed>;

function embedLength({ title, description, author, footer, fields }: Embed): number {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return lengthOf(title, description, author?.name, footer?.text, ...inFields);
}

const embeds = z
  .array(embed.refine((it) => embedLength(it) > 0 || Boolean(it.image ?? it.thumbnail), 'An embed is empty.'))
  .max(10)
  .refine(
    (all) => all.reduce((sum, each) => sum + embedLength(each), 0) <= 6000,
    'Embed size exceeds maximum size of 6000',
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (it) => (['users', 'roles'] as const).every((kind) => !(it.parse?.includes(kind) && it[kind]?.length)),
    'A type in parse may not also have a list of ids.',
  );
export type AllowedMentions = z.output<typeof allowedMentions>;

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int().transform(String)]),
        filename: text(1, 1024).nullish(),
        description: text(0, 1024).nullish(),
      }),
    )
    .nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & FLAG.componentsV2), 'The sandbox does not support components V2.')
    .nullish(),
  nonce: z.union([z.int().transform(String), text(0, 25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.output<typeof messageBody>;
