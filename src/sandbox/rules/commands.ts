import { z } from 'zod';
import { localeCode } from './locales.ts';
import { distinct, lengthOf, text } from './text.ts';

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  number: 10,
} as const;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((it) => it === it.toLowerCase(), 'Names are lower case.');

const translations = z.partialRecord(localeCode, text(1, 100)).nullish();

const naming = {
  name,
  description: text(1, 100),
  name_localizations: z.partialRecord(localeCode, name).nullish(),
  description_localizations: translations,
};

export const choices = z
  .array(
    z.object({
      name: text(1, 100),
      name_localizations: translations,
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);
export type Choice = z.output<typeof choices>[number];

export function choicesSuit(type: number, offered: readonly Choice[]): boolean {
  return offered.every(({ value }) => {
    if (type === OPTION.string) return typeof value === 'string';
    return type === OPTION.integer ? Number.isInteger(value) : typeof value === 'number';
  });
}

const SUGGESTIBLE: readonly number[] = [OPTION.string, OPTION.integer, OPTION.number];

const parameter = z
  .object({
    ...naming,
    type: z.literal([3, 4, 5, 6, 7, 10]),
    required: z.boolean().nullish(),
    choices: choices.nullish(),
    autocomplete: z.boolean().nullish(),
    channel_types: z.array(z.int()).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Choices and autocomplete exclude each other.')
  .refine(
    (it) => SUGGESTIBLE.includes(it.type) || !(it.autocomplete === true || it.choices?.length),
    'Only strings and numbers take choices or autocomplete.',
  )
  .refine((it) => choicesSuit(it.type, it.choices ?? []), "A choice's value is not of the option's type.");
export type Parameter = z.output<typeof parameter>;

function level<Option extends { type: number; name: string; required?: boolean | null }>(
  option: z.ZodType<Option>,
): z.ZodDefault<z.ZodType<Option[]>> {
  const list: z.ZodType<Option[]> = z
    .array(option)
    .max(25)
    .refine((all) => distinct(all.map((each) => each.name)), 'Option names must be unique.')
    .refine(
      (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
      'Required options must be placed before non-required options',
    )
    .refine(
      (all) => new Set(all.map((each) => each.type <= OPTION.group)).size <= 1,
      'Subcommands and other options exclude each other.',
    );
  return list.default([]);
}

const subcommand = z.object({ ...naming, type: z.literal(1), options: level(parameter) });
const group = z.object({ ...naming, type: z.literal(2), options: level(subcommand) });
const option = z.discriminatedUnion('type', [subcommand, group, parameter]);
export type Option = z.output<typeof option>;

type Named = Pick<Parameter, keyof typeof naming | 'choices'> & { options?: Named[] };

function totalLength(part: Named): number {
  const longest = (plain: string, others?: Partial<Record<string, string>> | null): number =>
    Math.max(...[plain, ...Object.values(others ?? {})].map((each) => lengthOf(each)));
  return (
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    (part.choices ?? []).reduce(
      (sum, each) => sum + longest(each.name, each.name_localizations) + lengthOf(String(each.value)),
      0,
    ) +
    (part.options ?? []).reduce((sum, each) => sum + totalLength(each), 0)
  );
}

const command = z
  .object({
    ...naming,
    type: z.literal(1, 'The sandbox supports only slash commands.').default(1),
    options: level(option),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  })
  .refine((it) => totalLength(it) <= 8000, 'Command exceeds maximum size (8000)');

export const commandList = z
  .array(command)
  .refine((all) => distinct(all.map((each) => each.name)), 'Application command names must be unique');

export type Command = z.output<typeof command> & { id: string };
