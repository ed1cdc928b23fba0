import { expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { inLanguage, t, word } from '../../../src/language/index.ts';
import { loadedLocales } from '../../../src/language/reader.ts';
import { textOf } from '../../../src/sandbox/index.ts';
import { userRecords } from '../../../src/store/users.ts';
import { dmsOf, sketching } from '../../reliability/watch.ts';
import { openClub } from '../../support/club.ts';
import { control } from '../../support/players.ts';

const hide = games.filter(({ id }) => id === 'hide');

/** Ann's app is in Russian, Ben's in Portuguese and Cat's in German, which the bot does not speak. */
async function mixedClub() {
  const painted: string[] = [];
  const worker = (real) => ({
    ...real,
    paint: (task) => (painted.push(`${task.scene} ${task.locale}`), sketching(real).paint(task)),
  });
  const club = await openClub({ games: hide, worker });
  const [ann, ben, cat] = club.people;
  for (const [person, locale] of [
    [ann, 'ru'],
    [ben, 'pt-BR'],
    [cat, 'de'],
  ] as const)
    person.setLocale(locale);
  return { club, ann, ben, cat, painted };
}

test("posts are in the game's language, and panels, DMs and logs in each reader's", async () => {
  const { club, ann, ben, cat, painted } = await mixedClub();
  await club.begin('hide', [ann, ben, cat], { options: { pace: 'chat' } });
  expect(textOf(club.lastPost())).toContain('to play two cards');
  for (const [person, round] of [
    [ann, /раунд 1/i],
    [ben, /rodada 1/i],
    [cat, /round 1/i],
  ] as const) {
    expect(dmsOf(person).join()).toMatch(round);
    for (const command of ['play', 'log']) expect(await club.say(person, command)).toMatch(round);
  }
  expect(painted).toEqual(
    expect.arrayContaining(['board en-GB', 'panel ru', 'panel pt-BR', 'panel en-GB', 'hand ru']),
  );

  await club.say(ann, 'game option', { name: 'язык', value: 'португальский' });
  expect(textOf(club.lastPost())).toContain('mudou Idioma para: Português');
});

test('a chosen language outranks the app, in the same reply, until it is set back', async () => {
  const { club, ann } = await mixedClub();
  expect(await club.say(ann, 'settings', { language: 'PT_br' })).toContain('Suas configurações');
  expect(await club.say(ann, 'play')).toContain('Não há partida');
  expect(await club.say(ann, 'settings', { language: 'en-US' })).toContain('Your settings');
  expect(await club.say(ann, 'settings', { language: 'Deutsch' })).toContain('I do not speak "Deutsch"');
  expect(await club.say(ann, 'settings', { language: 'auto' })).toContain('Ваши настройки');
});

test("a game in a DM is in its player's language from its first post", async () => {
  const { club, ann } = await mixedClub();
  await club.say(ann, 'game new', { game: 'hide' }, ann.dm);
  expect(textOf(ann.messages(ann.dm).findLast(({ onlyFor }) => !onlyFor))).toContain('Прятки');
});

test("a server's language is its new games' default", async () => {
  const { club, cat } = await mixedClub();
  const { manager } = club.sandbox;
  const { message } = await manager.command(club.channel, 'server setup');
  const opened = await manager.select(message, control('setup'), ['language']);
  await manager.select(opened.message, control('configure'), ['ru']);
  await club.say(cat, 'game new', { game: 'hide' });
  expect(textOf(club.lastPost())).toContain('Прятки');
});

test("an app's language is kept only for someone in a game, and goes with their data", async () => {
  const { club, ann } = await mixedClub();
  const stored = async () => (await userRecords(club.db(), [ann.id])).get(ann.id);
  await club.say(ann, 'help');
  expect(await stored()).toBeUndefined();
  await club.say(ann, 'game new', { game: 'hide' });
  expect(await stored()).toContain('"appLanguage":"ru"');
  await ann.sendControl((await ann.command(club.channel, 'privacy')).message, 'forget:sure').answer;
  await club.say(ann, 'help');
  expect(await stored()).toBeUndefined();
});

test('commands keep their names and are described in each language, which that does not load', async () => {
  const before = loadedLocales();
  const club = await openClub({ games: hide, worker: sketching });
  const commands = await club.sandbox.requests.find(({ method }) => method === 'PUT').body;
  const settings = commands.find(({ name }) => name === 'settings');
  expect(Object.keys(settings.description_localizations).sort()).toEqual(['pt-BR', 'ru']);
  expect(settings.options.find(({ name }) => name === 'notify').choices[1]).toMatchObject({
    value: 'dm',
    name_localizations: { ru: 'Личное сообщение' },
  });
  expect(JSON.stringify(commands)).not.toMatch(/"name_localizations":[^}]*},"(description|type)/);
  expect(loadedLocales()).toEqual(before);
});

test("what is not translated is in English, and a pack's own words come first", () => {
  inLanguage('ru', () => {
    expect(word({ catalogue: 'bot', id: 'days', values: { count: 21 } })).toBe('21 день');
    expect(word({ en: 'Trumpet' })).toBe('Trumpet');
    expect([word({ en: 'Axe' }), word({ en: 'Axe', ru: 'Секира' })]).toEqual(['Топор', 'Секира']);
  });
  expect(inLanguage('de', () => t('button-play'))).toBe('Play');
});
