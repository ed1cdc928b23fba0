import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { city, grid } from '../../../src/games/silver/components/city.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { obstaclesOf } from '../../../src/games/silver/pictures/obstacles.ts';
import { optionsOf } from '../../../src/games/silver/pictures/options.ts';
import { burstsOf } from '../../../src/games/silver/pictures/pieces.ts';
import { bearsUndead } from '../../../src/games/silver/rules/movement/ground.ts';
import { overlap, placeCallouts, spotOf, wholeBoard, zoomOn } from '../../../src/render/board/index.ts';
import { boxAround } from '../../../src/render/index.ts';
import { scene } from './city.ts';

const ROOM = { x: 0, y: 0, width: 1140, height: 988 };

/** The Pilot, just bitten, with 20 zombies on the nearest cells of the street. */
function besieged(name: string) {
  const match = scene({ pilot: name });
  const cell = grid.cell(name);
  const street = grid.cells
    .filter((other) => other !== cell && bearsUndead(match.now(), other) && !city.buildingAt(other))
    .sort((a, b) => grid.distance(cell, a) - grid.distance(cell, b));
  match.addZombies(...street.slice(0, 20).map(grid.name));
  const moves = match.offers(0).map((move) => ({ ...move, shown: move.rank !== undefined }));
  const events = [{ kind: 'mauled' as const, seat: 0, cell, zombies: [1], rolls: [5], health: 5 }];
  return { now: match.now(), cell, moves, events, options: optionsOf(match.now(), match.player(0), moves) };
}

const PLACES = ['P12', 'F6', 'I19', 'V13', 'AB19'];

test.each(PLACES)('in a horde at %s, no label covers a piece, a name or another label', (name) => {
  const { now, cell, events, options } = besieged(name);
  const [pen, camera] = [createCanvas(1, 1).getContext('2d'), zoomOn(grid, ROOM, [cell], 76)];
  const obstacles = obstaclesOf(pen, camera, now, events, []);
  const labels = placeCallouts(pen, camera, options.callouts, obstacles).map(({ box }) => box);
  expect(labels.length).toBeGreaterThanOrEqual(2);
  for (const label of labels) {
    const others = [...obstacles.taken, ...obstacles.lettering, ...labels.filter((box) => box !== label)];
    expect(others.filter((box) => overlap(box, label) > 0)).toEqual([]);
  }
});

test.each(PLACES)('in a horde at %s, a wound’s burst covers no zombie’s number', (name) => {
  const { now, cell, events } = besieged(name);
  const [close, far] = [zoomOn(grid, ROOM, [cell], 76), wholeBoard(grid, ROOM)];
  expect(burstsOf(close, now, events)).toHaveLength(1);
  for (const camera of [close, far]) {
    const numbers = now.zombies.map((zombie) => boxAround(spotOf(camera, zombie.cell, 0.5)));
    const bursts = burstsOf(camera, now, events).map(({ spot }) => boxAround(spot));
    expect(numbers.filter((box) => bursts.some((burst) => overlap(box, burst) > 0))).toEqual([]);
  }
});

test('the zombies that the buttons name are picked out, with the odds that the panel gives', () => {
  const { now, moves, options } = besieged('P12');
  const fights = moves.filter(({ verb, shown }) => shown && verb === 'fight');
  expect(fights.map(({ detail }) => detail?.match(/\d+%/)?.[0])).toEqual(['76%', '76%']);
  expect(options.callouts.slice(0, 2).map(({ text }) => text)).toEqual(
    fights.map(({ label }) => `${label} · 76%`),
  );
  expect(options.named).toEqual(
    fights.map(({ args }) => now.zombies.find(({ id }) => `z${id}` === args[0])?.cell),
  );
});

test('a zombie that could attack two players is picked out, and the buttons say what they do', () => {
  const match = scene({ pilot: 'P12', thug: 'R12' });
  match.addZombies('Q12');
  match.play(0, 'end');
  const moves = match.offers(0).map((move) => ({ ...move, shown: true }));
  expect(moves.map(({ label }) => label)).toEqual(
    [0, 1].map((seat) => t('offer-victim', { who: seatNumbers(seat) })),
  );
  expect(optionsOf(match.now(), match.player(0), moves).named).toContain(grid.cell('Q12'));
});
