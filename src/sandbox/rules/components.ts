import { z } from 'zod';
import { distinct, snowflake, text } from './text.ts';

export const SELECT = { string: 3, role: 6, channel: 8 } as const;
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

const anySelect = z.object({
  custom_id: text(1, 100),
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().nullish(),
});

const select = anySelect
  .extend({ type: z.literal(SELECT.string), options: z.array(option).min(1).max(25) })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'An option value is already used.')
  .refine(
    (it) => it.min_values <= it.max_values && it.max_values <= it.options.length,
    'min_values may not exceed max_values, nor max_values the number of options.',
  )
  .refine(
    (it) => it.options.filter((each) => each.default).length <= it.max_values,
    'More default options than max_values.',
  );

/** The client fills it with the server's roles or channels. */
const filledSelect = anySelect
  .extend({
    type: z.literal([SELECT.role, SELECT.channel]),
    channel_types: z.array(z.int().min(0).max(16)).nullish(),
    default_values: z.array(z.object({ id: snowflake, type: z.enum(['role', 'channel']) })).nullish(),
    options: z.never('Only a string select has options.').optional(),
  })
  .refine((it) => it.min_values <= it.max_values, 'min_values may not exceed max_values.')
  .refine((it) => it.type === SELECT.channel || !it.channel_types, 'Only a channel select has channel types.')
  .refine(
    (it) => (it.default_values ?? []).every(({ type }) => SELECT[type] === it.type),
    'A default value must be of the kind that the select lists.',
  )
  .refine(
    ({ default_values: chosen, min_values, max_values }) =>
      !chosen?.length || (chosen.length >= min_values && chosen.length <= max_values),
    'The number of default values must be from min_values to max_values.',
  );

const row = z.object({
  type: z.literal(1, 'The sandbox supports only action rows, not components V2.'),
  components: z
    .array(
      z.discriminatedUnion(
        'type',
        [button, select, filledSelect],
        'The sandbox supports only buttons and selects of strings, roles and channels.',
      ),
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
export type AnySelect = Select | z.output<typeof filledSelect>;
