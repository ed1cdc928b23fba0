import type { FluentVariable } from '@fluent/bundle';
import type { Text, Value, Words } from './message.ts';
import { brieflyIn, currentLanguage, currentLocale } from './reader.ts';
import { LOCALES } from './sources.ts';

/** How the place that words are going to shows names, times and what users wrote. */
export interface Style {
  readonly seat?: (seat: number) => string;
  readonly participant?: (id: number) => string;
  readonly question?: (key: string) => string;
  readonly written?: (text: string) => string;
  readonly moment?: (milliseconds: number) => string;
}

/** "a, b and c". */
export function listOf(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return currentLanguage().list(items, joint);
}

const tenths = new Map<string, Intl.NumberFormat>();

/** "2.0", or "2,0". */
export function inTenths(value: number): string {
  const locale = currentLocale();
  const format =
    tenths.get(locale) ??
    new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  tenths.set(locale, format);
  return format.format(value);
}

function isWords(value: Exclude<Value, string | number | boolean>): value is Words {
  return 'en' in value;
}

function wordValue(value: Value, style: Style): string {
  if (typeof value !== 'object') return String(value);
  const each = (items: readonly Value[]): string[] => items.map((item) => wordValue(item, style));
  if (isWords(value) || 'id' in value) return word(value, style);
  if ('seat' in value) return style.seat?.(value.seat) ?? `#${value.seat + 1}`;
  if ('participant' in value) return style.participant?.(value.participant) ?? `#${value.participant + 1}`;
  if ('question' in value) return style.question?.(value.question) ?? value.question;
  if ('written' in value) return style.written?.(value.written) ?? value.written;
  if ('moment' in value) return style.moment?.(value.moment) ?? new Date(value.moment).toISOString();
  if ('lines' in value) return each(value.lines).join('\n');
  if ('and' in value) return listOf(each(value.and));
  return 'or' in value ? listOf(each(value.or), 'or') : each(value.commas).join(', ');
}

/** A stored message may outlive its entry in the catalogue, and then reads as its id. */
export function word(text: Text, style: Style = {}): string {
  if (typeof text === 'string') return text;
  if (isWords(text)) return currentLanguage().words(text);
  const values: Record<string, FluentVariable> = {};
  for (const [key, value] of Object.entries(text.values ?? {}))
    values[key] = typeof value === 'number' ? value : wordValue(value, style);
  return currentLanguage().message(text, values) ?? text.id;
}

/** A name as it is shown, and in each other case that the reader's language gives it. */
export function formsOf(name: Text): string[] {
  const shown = word(name);
  return [shown, ...currentLanguage().glossary.formsOf(shown)];
}

/** What the reader may type, in their own language, for a fixed word such as `attack` or `days`. */
export function typedFor(fixed: string): readonly string[] {
  return currentLanguage().glossary.typedFor(fixed);
}

/** The other way round. */
export function fixedFor(typed: string): string | undefined {
  return currentLanguage().glossary.fixedFor(typed);
}

/** Each text in every language that words it otherwise than English. No language is left loaded for it. */
export function translationsOf(texts: readonly Text[]): Map<Text, Record<string, string>> {
  const all = new Map(texts.map((text): [Text, Record<string, string>] => [text, {}]));
  const english = texts.map((text) => word(text));
  for (const locale of LOCALES.slice(1)) {
    const worded = brieflyIn(locale, () => texts.map((text) => word(text)));
    for (const [index, text] of texts.entries())
      if (worded[index] !== english[index]) Object.assign(all.get(text) ?? {}, { [locale]: worded[index] });
  }
  return all;
}
