import { createCanvas } from '@napi-rs/canvas';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { Glossary } from '../../../src/language/glossary.ts';
import { ENGLISH, inLanguage, languageChoices, t } from '../../../src/language/index.ts';
import { disguiseEnglish } from '../../../src/language/reader.ts';
import { clearLayers } from '../../../src/render/canvas.ts';
import { LIMIT } from '../../../src/ui/screen.ts';
import { sketching } from '../../reliability/watch.ts';
import { openClub } from '../../support/club.ts';
import { SHIPPED } from '../../support/languages.ts';
import { wordsOfBot } from './bot-words.ts';
import { english } from './english-left.ts';
import { allWordsOf } from './game-words.ts';
import { pseudo } from './pseudo.ts';
import { watchMessages } from './watch-messages.ts';

const LANGUAGES = [
  { name: 'a pseudo-language', locale: ENGLISH, transform: pseudo },
  ...SHIPPED.map((locale) => ({ name: locale, locale, transform: undefined })),
];

afterEach(() => {
  vi.restoreAllMocks();
  disguiseEnglish();
  clearLayers();
});

const TEXT_LIMITS = Object.values<number>(LIMIT).filter((most) => most > LIMIT.choices);
const isClipped = (text: string) => text.endsWith('…') && TEXT_LIMITS.includes(text.length);

test('a word that is not from a catalogue is noticed', () => {
  disguiseEnglish(pseudo);
  const fine = [t('button-play'), `${t('button-undo')} AB6 z3 \`move h12\` <@1>`];
  expect(english([...fine, `${t('button-play')} now`])).toEqual([`${t('button-play')} now`]);
});

describe.each(LANGUAGES)('in $name', ({ locale, transform }) => {
  /** English cannot be told from Portuguese by its letters. */
  const englishIn = (texts: string[], names?: string[]) => (locale === 'pt-BR' ? [] : english(texts, names));

  test.each(games)('every word of $id is translated and whole, in text and in pictures', async (game) => {
    disguiseEnglish(transform);
    clearLayers();
    const misfits = watchMessages(locale);
    const fillText = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
    const formOf = vi.spyOn(Glossary.prototype, 'formOf');
    const { said, faults } = await inLanguage(locale, () => allWordsOf(game));
    const printed = [...new Set(fillText.mock.calls.map(([text]) => text as string))];
    expect(printed.length).toBeGreaterThan(0);
    expect.soft([...faults, ...misfits]).toEqual([]);
    expect.soft(englishIn([...said, ...printed])).toEqual([]);
    expect
      .soft(
        printed.filter((text) => text.endsWith('…')),
        'cut short in a picture',
      )
      .toEqual([]);
    expect
      .soft(
        formOf.mock.calls.filter(([name]) => /Я\d/.test(name)),
        "a player's name is declined",
      )
      .toEqual([]);
  });

  test("every word of the bot's own is translated and whole", async () => {
    disguiseEnglish(transform);
    const misfits = watchMessages(locale);
    const club = await openClub({
      games: games.filter(({ id }) => id === 'hide'),
      worker: sketching,
      language: locale,
    });
    const said = await wordsOfBot(club, 'hide', locale);
    const { id } = await club.match();
    const names = [...[...club.people, ...languageChoices()].map(({ name }) => name), `hide-${id}.json`];
    expect(said.length).toBeGreaterThan(500);
    expect.soft([...misfits]).toEqual([]);
    expect.soft(englishIn(said, names)).toEqual([]);
    expect.soft([...new Set(said.filter(isClipped))], 'cut short').toEqual([]);
  });
});
