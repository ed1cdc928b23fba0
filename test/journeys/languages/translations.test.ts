import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { compare } from '../../../scripts/language/compare.ts';
import { english } from '../../../scripts/language/english.ts';
import { entriesIn, entriesOfFolder, Needs } from '../../../scripts/language/entries.ts';
import { reportOf, update } from '../../../scripts/language/update.ts';
import { Language } from '../../../src/language/language.ts';
import { ENGLISH, LOCALES, LOCALES_FOLDER, PACKS } from '../../../src/language/sources.ts';
import { scratchFolder } from '../../support/club.ts';
import { SHIPPED } from '../../support/languages.ts';

const originals = english();
const folderOf = (locale: string, catalogue: string) =>
  join(fileURLToPath(LOCALES_FOLDER), locale, catalogue);

describe.each(LOCALES.slice(1))('%s', (locale) => {
  test('has no faults, and is whole and up to date if we ship it', () => {
    const report = [...originals].flatMap(([catalogue, entries]) => {
      const found = compare(folderOf(locale, catalogue), entries);
      return reportOf(catalogue, SHIPPED.includes(locale) ? found : { ...found, missing: [], outdated: [] });
    });
    expect(report, `Run: npm run language -- ${locale}`).toEqual([]);
  });

  test('words every message by itself, in each of its cases', () => {
    const [own, disguised] = [new Language(locale), new Language(ENGLISH)];
    const faulty = [...originals.keys()]
      .filter((catalogue) => catalogue !== PACKS)
      .flatMap((catalogue) => {
        const patternsOf = (entries) => new Map(entries.flatMap(({ patterns }) => [...patterns]));
        const [english, translated] = [
          originals.get(catalogue),
          entriesOfFolder(folderOf(locale, catalogue)),
        ].map(patternsOf);
        return [...english.keys()]
          .filter((id) => !id.startsWith('-') && translated.has(id))
          .flatMap((id) => {
            const { variables, keys } = new Needs(id, english);
            const cases = [0, 1, 2, 5, 21, ...[...keys.values()].flatMap((some) => [...some])];
            return cases.flatMap((value) => {
              const values = Object.fromEntries([...variables].map((name) => [name, value]));
              const [text, original] = [own, disguised].map((one) => one.message({ catalogue, id }, values));
              // Three words running that are the same as the English are the English.
              const fellBack =
                text === original && /[a-z]+ [a-z]+ [a-z]+/.test(text.replaceAll(String(value), ''));
              return text === undefined || /[{}]/.test(text) || fellBack ? `${catalogue} ${id}` : [];
            });
          });
      });
    expect([...new Set(faulty)]).toEqual([]);
  });
});

describe("a translator's command", () => {
  const englishOf = (text: string) => entriesIn('a.ftl', text);
  const first = englishOf('hello = Hello, { $name }\nbye = Bye\n    .soon = See you\n');
  const start = (text?: string) => {
    const folder = join(scratchFolder(), 'bot');
    mkdirSync(folder);
    if (text !== undefined) writeFileSync(join(folder, 'a.ftl'), text);
    return folder;
  };

  test('starts a file with the English as comments, once, and lists it as missing', () => {
    const folder = start();
    update(folder, first);
    expect(reportOf('bot', update(folder, first))).toEqual(['bot/a.ftl: 2 missing: hello, bye']);
    expect(readFileSync(join(folder, 'a.ftl'), 'utf8')).toBe(
      '\n# hello = Hello, { $name }\n\n# bye = Bye\n#     .soon = See you\n',
    );
  });

  test('lists a message whose English has changed, until it is edited or accepted', () => {
    const folder = start('hello = Hallo, { $name }\n');
    const outdated = (entries, accept?: boolean) =>
      update(folder, entries, accept).outdated.map(({ id }) => id);
    const [second, third] = ['Hi', 'Hey'].map((word) => englishOf(`hello = ${word}, { $name }\n`));
    expect([outdated(first), outdated(second), outdated(second)]).toEqual([[], ['hello'], ['hello']]);
    writeFileSync(join(folder, 'a.ftl'), 'hello = Hi, { $name }!\n');
    expect([outdated(second), outdated(third), outdated(third, true), outdated(third)]).toEqual([
      [],
      ['hello'],
      [],
      [],
    ]);
  });

  test.each([
    ['hello = Hallo, { $who }', 'a.ftl:1: hello is not given $who.'],
    ['\nhelo = Hallo', 'a.ftl:2: helo is not in the English'],
    ['bye = Tschüss', 'a.ftl:1: bye lacks bye.soon.'],
    ['hello = { greeting }', 'refers to greeting, which does not exist'],
    ['hello = Hallo, { $name', 'a.ftl:1: Expected token'],
    ['hello = A\nhello = B', 'a.ftl:2: hello is translated twice.'],
  ])('names the line of %j', (text, fault) => {
    expect(reportOf('bot', update(start(text), first)).join('\n')).toContain(fault);
  });
});
