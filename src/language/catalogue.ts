import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Message, Text, Value, Words } from './message.ts';

export interface Language {
  readonly locale: string;
  /** Applied to a catalogue's own words and to nothing else, which is how a pseudo-language is made. */
  readonly transform?: (words: string) => string;
}

export const ENGLISH: Language = { locale: 'en-GB' };

/** How the place that words are going to shows names, times and what users wrote. */
export interface Style {
  readonly seat?: (seat: number) => string;
  readonly participant?: (id: number) => string;
  readonly question?: (key: string) => string;
  readonly written?: (text: string) => string;
  readonly moment?: (milliseconds: number) => string;
}

type Values = Record<string, [] | [Record<string, Value>]>;

/** The typed ways into one catalogue. `npm run messages` makes one for each `locales` folder. */
export interface Catalogue<Ids extends Values> {
  /** Words a message now. */
  readonly t: <Id extends keyof Ids & string>(id: Id, ...values: Ids[Id]) => string;
  /** Leaves the wording to whoever shows it. */
  readonly message: <Id extends keyof Ids & string>(id: Id, ...values: Ids[Id]) => Message;
}

const sources = new Map<string, string>();

function speaking({ locale, transform = (words) => words }: Language): {
  bundleOf: (catalogue: string) => FluentBundle;
  list: (items: readonly string[], joint: 'and' | 'or') => string;
  pick: (words: Words) => string;
} {
  const bundles = new Map<string, FluentBundle>();
  const lists = {
    and: new Intl.ListFormat(locale, { type: 'conjunction' }),
    or: new Intl.ListFormat(locale, { type: 'disjunction' }),
  };
  return {
    bundleOf(catalogue) {
      const known = bundles.get(catalogue);
      if (known) return known;
      // Isolation marks would break mentions and markdown.
      const bundle = new FluentBundle(locale, { useIsolating: false, transform });
      bundle.addResource(new FluentResource(sources.get(catalogue) ?? ''));
      bundles.set(catalogue, bundle);
      return bundle;
    },
    list: (items, joint) =>
      lists[joint]
        .formatToParts(items)
        .map(({ type, value }) => (type === 'literal' ? transform(value) : value))
        .join(''),
    pick: (words) => transform(words[locale] ?? words.en),
  };
}

let language = speaking(ENGLISH);

/** Sets the language of all wording on this thread. */
export function setLanguage(next: Language): void {
  language = speaking(next);
}

/** "a, b and c". */
export function listOf(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return language.list(items, joint);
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
  if (isWords(text)) return language.pick(text);
  const bundle = language.bundleOf(text.catalogue);
  const [name = '', attribute] = text.id.split('.');
  const entry = bundle.getMessage(name);
  const pattern = attribute === undefined ? entry?.value : entry?.attributes[attribute];
  if (!pattern) return text.id;
  const values: Record<string, FluentVariable> = {};
  for (const [key, value] of Object.entries(text.values ?? {}))
    values[key] = typeof value === 'number' ? value : wordValue(value, style);
  return bundle.formatPattern(pattern, values);
}

export function catalogue<Ids extends Values>(name: string, english: string): Catalogue<Ids> {
  sources.set(name, english);
  const message: Catalogue<Ids>['message'] = (id, ...[values]) =>
    values ? { catalogue: name, id, values } : { catalogue: name, id };
  return { message, t: (id, ...values) => word(message(id, ...values)) };
}
