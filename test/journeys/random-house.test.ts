import { expect, test } from 'vitest';
import { inspect } from '../../src/contract/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { plague as ruleset } from '../../src/games/plague/index.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { builtIn } from '../../src/packs/index.ts';
import { clearLayers } from '../../src/render/canvas.ts';
import { sketching } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { playOut } from '../support/players.ts';
import { position } from '../support/position.ts';

const plague = builtIn(ruleset);

test.each([
  ['square', 'printed'],
  ['hex', 'chat'],
])('%s keeps the contract and its secrets in a random house, at %s pace', (variant, pace) => {
  const setup = setupFor(plague, variant, 3, { map: 'random', pace });
  const { redealsThatChanged } = inspect(plague, { setup, seed: 5, player: 'computer', every: 100 });
  expect(redealsThatChanged).toBeGreaterThan(0);
});

test("a random house is never drawn with another house's layers", async () => {
  const pictures = await plague.pictures();
  function pixels(map: string, seed: number) {
    const view = position(plague, { options: { map }, seed }).view('spectator');
    return Buffer.from(pictures.board({ view, events: [], names: ['Ann', 'Bob'], moves: [] }).data());
  }
  pixels('fixed', 1);
  pixels('random', 1);
  const afterOthers = pixels('random', 2);
  clearLayers();
  expect(afterOthers.equals(pixels('random', 2))).toBe(true);
});

test('a game in a random house survives a restart and verifies from its export', async () => {
  const club = await openClub({ games: [plague], worker: sketching });
  const [ann] = club.people;
  await club.begin('plague', [ann], { computers: 1, options: { map: 'random', pace: 'chat' } });
  const mapNow = async () => JSON.parse((await club.match()).state.json).position.map;
  const map = await mapNow();
  await club.restart();

  await playOut(club, club.channel, quickRandom(2));
  const [{ value: game }] = await ann.autocomplete(ann.dm, 'game export', 'game');
  const { message } = await ann.command(ann.dm, 'game export', { game });
  const exported = club.sandbox.bytesOf(message.attachments[0]).toString();
  expect(exported).toContain(JSON.stringify(map));
  expect(verify([plague], exported).kind).toBe('fair');
  expect(verify([plague], exported.replace('front-door:', 'back-door:')).kind).toBe('differs');
});
