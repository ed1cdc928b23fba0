import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { tidyName } from '../../src/matches/index.ts';
import { asText } from '../../src/ui/text.ts';
import { openClub } from '../support/club.ts';
import { nextMove } from '../support/without-discord.ts';
import { sketching } from './watch.ts';

test.each([
  ['@everyone', '@\u200beveryone'],
  ['**x**', '\\*\\*x\\*\\*'],
  ['<script>', '\\<script\\>'],
  ['[a](http://b.c)', '\\[a\\](http:\u200b//b.c)'],
  ['discord.gg/x', 'discord.\u200bgg/x'],
  ['# Big\nnews', '\\# Big news'],
  ['1. First', '1\\. First'],
  ['\u202eevil', 'evil'],
  ['שלום', '\u2068שלום\u2069'],
  ['\u3164\u2800\u200d', t('blank-name')],
  [`Z${'\u0336'.repeat(30)}`, `Z${'\u0336'.repeat(3)}`],
  ['Zoë 李 👩‍🚒', 'Zoë 李 👩‍🚒'],
])('the name %j is written %j', (name, written) => {
  expect(asText(tidyName(name))).toBe(written);
});

test('any name becomes one short line with no live markup', () => {
  const unit = fc.oneof(fc.constantFrom(...'\\*_~`|<>[]@:#- \n\u202e\ud83d'), fc.string({ unit: 'binary' }));
  const property = fc.property(fc.string({ unit }), (raw) => {
    const name = tidyName(raw);
    expect(name.isWellFormed()).toBe(true);
    expect(name).toMatch(/^[^\p{Cc}\p{Bidi_Control}]{1,20}$/u);
    expect(asText(name).replace(/\\./g, '.')).not.toMatch(/[\\*_~`|<>[\]]|^[#-]|@(?!\u200b)/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

const HOSTILE = ['@everyone **x**', '<script>[a](b)', '||y|| \u202eשלום'];
const LIVE = /@everyone|\*\*x\*\*|<script>|\[a\]\(b\)|\|\|y|\u202e|(?<!\u2068[^\u2069]*)שלום/;

test.each(games)('hostile names stay text on every screen of $id, with or without pictures', async (game) => {
  let painted = 0;
  const everyOther = (real) => ({
    ...real,
    paint: (order) =>
      painted++ % 2 ? sketching(real).paint(order) : Promise.reject(new Error('No picture')),
  });
  const club = await openClub({ games: [game], worker: everyOther, faulty: true });
  const players = HOSTILE.map((name) => club.sandbox.addUser(name));
  const [host, guest] = players;
  await club.begin(game.id, players);
  const random = quickRandom(1);
  for (let moves = 0; moves < 6; moves++) {
    const { person, text } = nextMove(await club.match(), random);
    await club.sandbox.user(person.userId).command(club.channel, 'play', { move: text });
  }
  for (const path of ['hand', 'hand', 'board', 'board', 'log', 'game status', 'game nudge', 'games', 'undo'])
    await guest.command(club.channel, path);
  await club.say(guest, 'game pause');
  await club.say(host, 'game replace', { player: guest });
  await club.say(host, 'game option', { name: HOSTILE[1], value: HOSTILE[0] });

  const seen = players.flatMap((one) => [...one.messages(club.channel), ...one.messages(one.dm)]).map(textOf);
  expect(seen.join()).toContain(asText(HOSTILE[1]));
  expect(seen.flatMap((text) => text.split('\n')).filter((line) => LIVE.test(line))).toEqual([]);
  const bodies = club.sandbox.requests.flatMap(({ body }) => (body && 'content' in body ? [body] : []));
  for (const body of bodies) expect(body).toMatchObject({ allowed_mentions: { parse: [] } });
  expect(club.sandbox.refusals).toEqual([]);
});
