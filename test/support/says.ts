import { readdirSync, readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { word, type Text } from '../../src/language/index.ts';
import type { Ids as BotIds } from '../../src/language/locales/index.ts';
import type { Ids as DoorIds } from './last-door/locales/index.ts';

type Pattern = FluentResource['body'][number]['attributes'][string];
type Part = Exclude<Pattern, string>[number];
type Given = Readonly<Record<string, Text | number | boolean | RegExp>>;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function sourceOf(value: Given[string]): string {
  if (value instanceof RegExp) return `(?:${value.source})`;
  return escaped(typeof value === 'object' ? word(value) : String(value));
}

/** Makes patterns for one catalogue's entries. A value that is not given may be anything. */
function patternsFor<Ids>(folder: URL) {
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const entries = new FluentResource(files.join('\n')).body;
  const plurals = new Intl.PluralRules('en-GB');

  return (wanted: keyof Ids & string, given: Given = {}): RegExp => {
    const unused = new Set(Object.keys(given));
    const valueOf = (name: string) => (unused.delete(name), given[name]);

    function entry(name: string, attribute?: string | null): string {
      const found = entries.find(({ id }) => id === name);
      const pattern = attribute ? found?.attributes[attribute] : found?.value;
      if (!pattern) throw new Error(`The catalogue has no ${wanted}`);
      return whole(pattern);
    }
    const whole = (pattern: Pattern): string => [pattern].flat().map(part).join('');
    function part(one: Part): string {
      if (typeof one === 'string') return escaped(one);
      if (one.type === 'str') return escaped(one.value);
      if (one.type === 'mesg') return entry(one.name, one.attr);
      if (one.type === 'var') return sourceOf(valueOf(one.name) ?? /.*?/);
      if (one.type !== 'select' || one.selector.type !== 'var') throw new Error(`Cannot match ${wanted}`);
      const value = valueOf(one.selector.name);
      const variants = one.variants.map((variant) => whole(variant.value));
      if (value === undefined) return `(?:${variants.join('|')})`;
      const keys = typeof value === 'number' ? [value, plurals.select(value)] : [sourceOf(value)];
      return variants[one.variants.findIndex(({ key }) => keys.includes(key.value))] ?? variants[one.star];
    }

    const [name, attribute] = wanted.split('.');
    const source = entry(name, attribute);
    if (unused.size > 0) throw new Error(`${wanted} takes no ${[...unused].join(', ')}`);
    return new RegExp(source);
  };
}

/** Matches one of the bot's sentences by its id, however it is worded. */
export const says = patternsFor<BotIds>(new URL('../../src/language/locales/en/', import.meta.url));

/** The same for Last Door's sentences. */
export const doorSays = patternsFor<DoorIds>(new URL('last-door/locales/en/', import.meta.url));

/** Matches each of these in turn, with anything between them. */
export function inOrder(...parts: readonly (Text | RegExp)[]): RegExp {
  return new RegExp(parts.map(sourceOf).join('[^]*'));
}

/** Matches any text that holds this, as a value for `says`. */
export function holding(part: Text | RegExp): RegExp {
  return new RegExp(`.*${sourceOf(part)}.*`);
}
