import { expect, test } from 'vitest';
import { inspect } from '../../src/contract/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { silver as ruleset } from '../../src/games/silver/index.ts';
import { packOn } from '../../src/games/silver/maps/built-city.ts';
import { packOf } from '../../src/games/silver/pack/index.ts';
import { placeName } from '../../src/games/silver/wording/names.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { builtIn, builtInComponents } from '../../src/packs/index.ts';
import { clearLayers } from '../../src/render/canvas.ts';
import { sketching } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { playOut } from '../support/players.ts';
import { position } from '../support/position.ts';

const silver = builtIn(ruleset);
const pack = packOf(builtInComponents(ruleset), 'newest');

test.each(silver.variants)('$id keeps the contract in a random city', ({ id, players }) => {
  const setup = setupFor(silver, id, players.max, { map: 'random' });
  expect(inspect(silver, { setup, seed: 5, player: 'computer', every: 150 }).moves).toBeGreaterThan(0);
});

test('a random city keeps its secrets at chat pace', () => {
  const setup = setupFor(silver, 'standard', 3, { map: 'random', pace: 'chat', length: 'short' });
  expect(inspect(silver, { setup, seed: 3, player: 'random', every: 60 }).redealsThatChanged).toBeGreaterThan(
    0,
  );
});

test("a random city is never drawn with another city's layers", async () => {
  const pictures = await silver.pictures();
  function pixels(map: string, seed: number) {
    const match = position(silver, { options: { map }, seed });
    match.play(0, `pick ${pack.pilot}`);
    const input = { view: match.view('spectator'), events: [], names: ['Ann'], moves: [] };
    return Buffer.from(pictures.board(input).data());
  }
  pixels('fixed', 1);
  pixels('random', 1);
  const afterOthers = pixels('random', 2);
  clearLayers();
  expect(afterOthers.equals(pixels('random', 2))).toBe(true);
});

test('a game in a random city names its streets, survives a restart and verifies from its export', async () => {
  const club = await openClub({ games: [silver], worker: sketching });
  const [ann] = club.people;
  await club.begin('silver', [ann], { options: { map: 'random', length: 'short' } });
  const now = async () => JSON.parse((await club.match()).state.json).position;
  const { map } = await now();
  await club.say(ann, 'play', { move: `pick ${pack.pilot}` });
  await club.restart();

  const reply = await club.say(ann, 'play', { move: 'head bridge' });
  const { cell } = (await now()).players[0];
  const place = placeName(packOn(pack, map), cell);
  expect(place).not.toBe(placeName(pack, cell));
  expect(reply).toContain(place);
  expect(await club.say(ann, 'log')).toContain(place);

  await playOut(club, club.channel, quickRandom(2));
  const [{ value: game }] = await ann.autocomplete(ann.dm, 'game export', 'game');
  const { message } = await ann.command(ann.dm, 'game export', { game });
  const exported = club.sandbox.bytesOf(message.attachments[0]).toString();
  expect(exported).toContain(map);
  expect(verify([silver], exported).kind).toBe('fair');
});
