import fc from 'fast-check';
import { word } from '../../src/language/index.ts';
import { describe, expect, test } from 'vitest';
import { controls } from '../../src/discord/commands/index.ts';
import { controlId, readControlId, type Action } from '../../src/ui/control-id.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { begin, play } from '../../src/engine/play.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { exportOf } from '../../src/matches/history/export.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { doorSays, says } from '../support/says.ts';
import { bareServices, playOn } from '../support/without-discord.ts';
import { annAndBen } from './watch.ts';

const calm = { faulty: false };
const runs = (numRuns: number) => ({ seed: 1, numRuns });
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string());

describe('limits', () => {
  test('a typed move of over 100 characters is refused, even if it starts with a legal one', async () => {
    const { club, ann } = await annAndBen(calm);
    expect(await club.say(ann, 'play', { move: `open${'!'.repeat(5996)}` })).toMatch(
      says('move-too-long', { limit: 100 }),
    );
    expect(await club.say(ann, 'play', { move: `open${'!'.repeat(96)}` })).toMatch(
      doorSays('opened', { who: 'Ann' }),
    );
  });

  test('open games are limited for each user and each server', async () => {
    const limits = { gamesPerUser: 1, gamesPerServer: 2 };
    const { club, sandbox, ann, cat, dev } = await annAndBen({ ...calm, limits });
    const [, second, third] = sandbox.server.channels;
    const door = { game: 'door' };
    expect(await club.say(ann, 'game new', door, second)).toMatch(says('too-many-games', { limit: 1 }));
    await club.say(cat, 'game new', door, second);
    expect(await club.say(ann, 'game join', {}, second)).toMatch(says('too-many-games', { limit: 1 }));
    expect(await club.say(dev, 'game new', door, third)).toMatch(says('server-full', { limit: 2 }));
    expect(await club.say(dev, 'game new', door, dev.dm)).toMatch(says('lobby-opened'));
  });

  test('one user who taps too fast waits out the minute, and nobody else does', async () => {
    const { club, ann, ben } = await annAndBen({ ...calm, perMinute: 3 });
    await club.wait(20_000);
    await club.say(ann, 'hand');
    expect(await club.say(ann, 'play', { move: 'open' })).toMatch(says('too-fast', { seconds: 40 }));
    expect(await ann.autocomplete(club.channel, 'play', 'move')).not.toEqual([]);
    expect(await club.say(ben, 'hand')).toMatch(doorSays('hand'));
    await club.wait(40_000);
    expect(await club.say(ann, 'hand')).toMatch(doorSays('hand', { finds: 0 }));
  });
});

test.each(games)('whatever is typed in $id is a legal move, or gets a refusal that is inert', (game) => {
  const [{ id, players }] = game.variants;
  const { state } = begin(game, setupFor(game, id, players.max), quickRandom(1));
  const [{ seat }] = game.waiting(state);
  const legal = legalMoves(game, state, seat).map(({ text }) => text);
  const known = [
    ...game.verbs.map(({ name }) => name),
    ...legal,
    'constructor',
    '__proto__',
    '-1',
    'a0',
    'z999',
  ];
  const hostile = fc.constantFrom('@everyone', '<@1>', 'https://a.example/', '\u202e');
  const typed = fc.array(fc.oneof(fc.constantFrom(...known), fc.constantFrom(...known), hostile, anyText), {
    maxLength: 4,
  });
  const property = fc.property(typed, (words) => {
    const played = play(game, state, { seat, text: words.join(' '), random: quickRandom(1) });
    if (played.ok) expect(legal).toContain(played.move);
    else expect(word(played.reason)).toMatch(/^(?![^]*(@|:\/\/|\u202e|undefined|NaN|\[object))[^]{1,600}$/);
  });
  fc.assert(property, runs(300));
});

describe('control ids', () => {
  const action = fc.constantFrom(...(Object.keys(controls) as Action[]));

  test('any text is read as the id that spells it, or not at all', () => {
    const id = fc.array(fc.oneof(action, anyText, fc.nat().map(String))).map((parts) => parts.join(':'));
    const property = fc.property(id, (text) => {
      const read = readControlId(text);
      if (!read) return;
      expect(controlId(read.action, read.subject, ...read.args)).toBe(text);
      expect(text).toMatch(/^[a-z0-9 :-]+$/);
    });
    fc.assert(property, runs(3000));
  });

  test('a made-up one always gets an answer, and from an outsider changes and shows nothing', async () => {
    const { club, ann, cat } = await annAndBen(calm);
    await club.say(ann, 'play', { move: 'open' });
    const before = await club.match();
    const part = fc.constantFrom('', '0', '1', '2', '-1', '999999999', 'open', 'end', 'constructor', 'door');
    const parts = fc.tuple(fc.array(part, { maxLength: 4 }), fc.option(fc.array(part), { nil: undefined }));
    const samples = fc.sample(parts, runs(Object.keys(controls).length));
    const everyAction = async (person) => {
      const texts = [];
      for (const [index, name] of Object.keys(controls).entries()) {
        const [args, values] = samples[index];
        const id = [name, before.id, ...args].join(':');
        texts.push(textOf((await person.sendControl(club.lastPost(), id, { values }).answer).message));
      }
      return texts.join('\n');
    };
    const shown = await everyAction(cat);
    for (const never of [says('fault'), doorSays('found'), doorSays('hand')])
      expect(shown).not.toMatch(never);
    expect(await club.match()).toEqual(before);
    expect(await everyAction(ann)).not.toMatch(says('fault'));
  });
});

test('the export reader gives a verdict on anything, and never calls an altered game fair', async () => {
  const { club } = await annAndBen(calm);
  const services = bareServices(club.db(), [lastDoor], club.now() + 1);
  const text = await exportOf(services, await playOn(services, (await club.match()).id, quickRandom(1)));
  const verdictOn = (given: string) => verify([lastDoor], given);
  expect(verdictOn(text).kind).toBe('fair');
  expect(verdictOn('['.repeat(100_000) + ']'.repeat(100_000)).message).toContain('more than 32 levels');

  const cut = fc.nat(text.length - 3).map((length) => text.slice(0, length));
  fc.assert(
    fc.property(fc.oneof(anyText, fc.json(), cut), (junk) => verdictOn(junk).kind === 'unreadable'),
    runs(300),
  );

  const placesIn = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const altered = fc.property(fc.nat(), fc.oneof(fc.jsonValue(), fc.integer(), anyText), (which, value) => {
    const record = JSON.parse(text);
    const places = placesIn(record);
    const [holder, key] = places[which % places.length];
    fc.pre(JSON.stringify(holder[key]) !== JSON.stringify(value));
    holder[key] = value;
    const { kind, message } = verdictOn(JSON.stringify(record));
    expect(kind, key).not.toBe('fair');
    expect(message).not.toMatch(/(?!\n)\p{Cc}/u);
  });
  fc.assert(altered, runs(400));
});
