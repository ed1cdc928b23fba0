import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOfFolder, Needs, plainTextOf, type Entry, type Fault } from './entries.ts';

/** For each message, a hash of its translation and of the English that stood when that was last edited. */
export const RECORD_FILE = 'translated-from.json';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const FUNCTIONS = ['FORM', 'NUMBER'];

export interface Comparison {
  /** English entries. */
  missing: Entry[];
  outdated: Entry[];
  faults: Fault[];
  record: Record<string, string>;
}

/** A pack's text is known by its English, and so needs no record: when that changes, it is another text. */
function keyOf({ id, patterns }: Entry): string {
  return plainTextOf(patterns.get(`${id}.en`)) ?? id;
}

function* problemsOf(
  own: Entry,
  original: Entry | undefined,
  english: Entry['patterns'],
  all: Entry['patterns'],
) {
  if (!original) {
    if (!own.id.startsWith('-')) yield 'is not in the English. Check its spelling, or take it out.';
    return;
  }
  if (keyOf(own) !== own.id) return;
  for (const id of original.patterns.keys()) if (!own.patterns.has(id)) yield `lacks ${id}.`;
  for (const id of own.patterns.keys()) {
    if (!english.has(id)) {
      if (!id.includes('.as-')) yield `has ${id}, which the English has not.`;
      continue;
    }
    const [needs, given] = [new Needs(id, all), new Needs(id, english)];
    for (const name of needs.variables) if (!given.variables.has(name)) yield `is not given $${name}.`;
    for (const name of needs.unknown) yield `refers to ${name}, which does not exist.`;
    for (const name of needs.functions)
      if (!FUNCTIONS.includes(name)) yield `calls ${name}, which does not exist.`;
    for (const [selector, keys] of needs.keys) {
      const known = given.keys.get(selector);
      for (const key of known ? keys : [])
        if (!known?.has(key) && !PLURALS.includes(key)) yield `has [${key}], which ${selector} never is.`;
    }
  }
}

/** One catalogue of a translation against its English. With `accept`, nothing is outdated any longer. */
export function compare(folder: string, originals: readonly Entry[], accept = false): Comparison {
  const faults: Fault[] = [];
  const entries = entriesOfFolder(folder, faults);
  const path = join(folder, RECORD_FILE);
  const before: Record<string, string> = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const english = new Map(originals.flatMap(({ patterns }) => [...patterns]));
  const all = new Map([...english, ...entries.flatMap(({ patterns }) => [...patterns])]);
  const untranslated = new Map(originals.map((entry) => [keyOf(entry), entry]));
  const seen = new Set<string>();
  const outdated: Entry[] = [];
  const record: Comparison['record'] = {};
  for (const own of entries) {
    const key = keyOf(own);
    const original = untranslated.get(key);
    const problems = seen.has(key) ? ['is translated twice.'] : problemsOf(own, original, english, all);
    for (const problem of problems)
      faults.push({ file: own.file, line: own.line, problem: `${own.id} ${problem}` });
    seen.add(key);
    untranslated.delete(key);
    if (!original || key !== own.id || key.startsWith('-')) continue;
    const now = `${own.hash} ${original.hash}`;
    const isOutdated = !accept && before[key]?.startsWith(own.hash) && before[key] !== now;
    if (isOutdated) outdated.push(original);
    record[key] = isOutdated ? before[key] : now;
  }
  return { missing: [...untranslated.values()], outdated, faults, record };
}
