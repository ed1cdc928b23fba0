import { fileURLToPath } from 'node:url';
import { games } from '../../src/games/index.ts';
import { PACKS } from '../../src/language/sources.ts';
import { builtInPack, builtInIds } from '../../src/packs/built-in.ts';
import { timeWords } from '../../src/users/time-words.ts';
import { entriesIn, entriesOfFolder, type Entry } from './entries.ts';

export const TYPING_FILE = 'typing.ftl';

const slugOf = (text: string) =>
  (text.toLowerCase().match(/[a-z0-9]+/g) ?? [])
    .slice(0, 5)
    .join('-')
    .replace(/^(?![a-z])/, 'n');

/** Every name and text in a pack. */
function textsIn(json: string): string[] {
  const found: string[] = [];
  JSON.parse(json, (key, value) => (key === 'en' && typeof value === 'string' && found.push(value), value));
  return found;
}

/** A text that two packs share is listed once, under the first game that has it. */
function packEntries(): Entry[] {
  const [texts, ids] = [new Set<string>(), new Set<string>()];
  const idFor = (text: string, count = 1): string => {
    const id = slugOf(text) + (count > 1 ? `-${count}` : '');
    return ids.has(id) ? idFor(text, count + 1) : (ids.add(id), id);
  };
  return games.flatMap(({ id, pack }) => {
    const all = pack
      ? builtInIds(id).flatMap((edition) => textsIn(builtInPack(pack.ruleset, edition).json))
      : [];
    const fresh = all.filter((text) => !texts.has(text) && texts.add(text));
    return entriesIn(
      `${id}.ftl`,
      fresh.map((text) => `${idFor(text)} = ${text}\n    .en = ${text}\n`).join(''),
    );
  });
}

/** The words that are the same in every language, beside which a translation lists its own. */
function typingEntries(): Entry[] {
  const verbs = games.flatMap((game) => game.verbs.map(({ name }) => name));
  const fixed = new Set([...verbs, 'yes', 'no', ...timeWords()]);
  return entriesIn(
    TYPING_FILE,
    [...fixed].map((one) => `-typed-${slugOf(one)} = ${one}\n    .typed = …\n`).join(''),
  );
}

const folderOf = (owner: string) => fileURLToPath(new URL(`../../src/${owner}/locales/en`, import.meta.url));

/** All that there is to translate, by catalogue. */
export function english(): Map<string, Entry[]> {
  return new Map([
    ['bot', [...entriesOfFolder(folderOf('language')), ...typingEntries()]],
    ...games.map(({ id }): [string, Entry[]] => [id, entriesOfFolder(folderOf(`games/${id}`))]),
    [PACKS, packEntries()],
  ]);
}
