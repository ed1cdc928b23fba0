import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';
import { entriesOfFolder, Needs } from '../../../scripts/language/entries.ts';
import { Language } from '../../../src/language/language.ts';
import { LOCALES_FOLDER } from '../../../src/language/sources.ts';

const PLURALS = ['one', 'few', 'many'];

/** Gathers each message that a translation counts by a value that is no number, which would get the wrong plural. */
export function watchMessages(locale: string): Set<string> {
  const misfits = new Set<string>();
  const catalogues = new Map();
  const counted = new Map<string, string[]>();
  function countedIn(catalogue: string, id: string): string[] {
    const folder = fileURLToPath(new URL(`${locale}/${catalogue}`, LOCALES_FOLDER));
    if (!catalogues.has(catalogue))
      catalogues.set(catalogue, new Map(entriesOfFolder(folder).flatMap(({ patterns }) => [...patterns])));
    return [...new Needs(id, catalogues.get(catalogue)).keys]
      .filter(([, keys]) => PLURALS.some((plural) => keys.has(plural)))
      .map(([selector]) => selector.slice(1));
  }
  const { message } = Language.prototype;
  vi.spyOn(Language.prototype, 'message').mockImplementation(function (text, variables) {
    const key = `${text.catalogue} ${text.id}`;
    if (!counted.has(key)) counted.set(key, countedIn(text.catalogue, text.id));
    for (const name of counted.get(key))
      if (typeof variables[name] === 'string') misfits.add(`${key} counts by $${name}, which is text`);
    return message.call(this, text, variables);
  });
  return misfits;
}
