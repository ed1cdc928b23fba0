import { z } from 'zod';
import { distinct, snowflake, text } from './text.ts';

const LINK_STYLE = 5;
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

function isEmoji(name: string): boolean {
  const bare = name.replace(/\uFE0F$/, '');
  return ONE_EMOJI.test(bare) || ONE_EMOJI.test(`${bare}\uFE0F`);
}

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => Boolean(id) || isEmoji(name ?? ''), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(1, 100).nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => Boolean(it.label ?? it.emoji), 'A button needs a label or an emoji.')
  .refine(
    (it) => (it.style === LINK_STYLE ? Boolean(it.url) && !it.custom_id : Boolean(it.custom_id) && !it.url),
    'A link button has a url and no custom id; any other has a custom id and no url.',
  );

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const select = z
  .object({
    type: z.literal(3),
    custom_id: text(1, 100),
    placeholder: text(0, 150).nullish(),
    options: z.array(option).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'An option value is already used.')
  .refine(
    (it) => it.min_values <= it.max_values && it.max_values <= it.options.length,
    'min_values may not exceed max_values, nor max_values the number of options.',
  )
  .refine(
    (it) => it.options.filter((each) => each.default).length <= it.max_values,
    'More default options than max_values.',
  );

const row = z.object({
  type: z.literal(1, 'The sandbox supports only action rows, not components V2.'),
  components: z
    .array(
      z.discriminatedUnion('type', [button, select], 'The sandbox supports only buttons and string selects.'),
    )
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === 2),
      'A select fills its row.',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => distinct(all.flatMap((each) => each.components.flatMap((control) => control.custom_id ?? []))),
    'Component custom id cannot be duplicated',
  );

export type Row = z.output<typeof row>;
export type Button = z.output<typeof button>;
export type Select = z.output<typeof select>;
