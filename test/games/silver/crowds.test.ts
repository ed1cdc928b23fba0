import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { floorName } from '../../../src/games/silver/pictures/city/buildings.ts';
import { burstsOf } from '../../../src/games/silver/pictures/city/pieces.ts';
import { obstaclesOf } from '../../../src/games/silver/pictures/panel/obstacles.ts';
import { optionsOf } from '../../../src/games/silver/pictures/panel/options.ts';
import { cameraOn } from '../../../src/games/silver/pictures/panel/panel.ts';
import { bearsUndead } from '../../../src/games/silver/rules/movement/ground.ts';
import { overlap, placeCallouts, spotOf, wholeBoard } from '../../../src/render/board/index.ts';
import { boxAround } from '../../../src/render/index.ts';
import { city, grid, pack, panelInput, scene } from './city.ts';

const ROOM = { x: 0, y: 0, width: 1140, height: 988 };

/** The Pilot, just bitten, with 20 zombies on the nearest cells of the street. */
function besieged(name: string) {
  const match = scene({ pilot: name });
  const cell = grid.cell(name);
  const street = grid.cells
    .filter((other) => other !== cell && bearsUndead(pack, match.now(), other) && !city.buildingAt(other))
    .sort((a, b) => grid.distance(cell, a) - grid.distance(cell, b));
  match.addZombies(...street.slice(0, 20).map(grid.name));
  const events = [{ kind: 'mauled' as const, seat: 0, cell, zombies: [1], rolls: [5], health: 5 }];
  return {
    now: match.now(),
    cell,
    match,
    events,
    options: optionsOf(pack, panelInput(match, 0), match.player(0)),
  };
}

const PLACES = ['P12', 'F6', 'I19', 'V13', 'AB19'];

test.each(PLACES)('in a horde at %s, no label covers a piece, a name or another label', (name) => {
  const { now, cell, events, options } = besieged(name);
  const [pen, camera] = [createCanvas(1, 1).getContext('2d'), cameraOn(pack, [cell])];
  const obstacles = obstaclesOf(pack, pen, camera, now, events, []);
  const labels = placeCallouts(pen, camera, options.callouts, obstacles).map(({ box }) => box);
  expect(labels.length).toBeGreaterThanOrEqual(1);
  for (const label of labels) {
    const others = [...obstacles.taken, ...obstacles.lettering, ...labels.filter((box) => box !== label)];
    expect(others.filter((box) => overlap(box, label) > 0)).toEqual([]);
  }
});

test.each(PLACES)('in a horde at %s, a wound’s burst covers no zombie’s number', (name) => {
  const { now, cell, events } = besieged(name);
  const [close, far] = [cameraOn(pack, [cell]), wholeBoard(grid, ROOM)];
  expect(burstsOf(pack, close, now, events)).toHaveLength(1);
  for (const camera of [close, far]) {
    const numbers = now.zombies.map((zombie) => boxAround(spotOf(camera, zombie.cell, 0.5)));
    const bursts = burstsOf(pack, camera, now, events).map(({ spot }) => boxAround(spot));
    expect(numbers.filter((box) => bursts.some((burst) => overlap(box, burst) > 0))).toEqual([]);
  }
});

test('the zombie that the button names is picked out, with the button’s words', () => {
  const { now, match, options } = besieged('P12');
  const { label, move } = match.layout(0).rows[1].buttons[0];
  expect(label).toMatch(/^Fight z\d+ · 76%$/);
  expect(options.callouts.map(({ text }) => text)).toEqual([label]);
  expect(options.named).toEqual([now.zombies.find(({ id }) => `fight z${id}` === move)?.cell]);
});

test('wherever a figure stands in the Hospital, the name is written clear of it', () => {
  const match = scene({ pilot: 'K4' });
  match.openUp('hospital');
  const [pen, hospital] = [createCanvas(1, 1).getContext('2d'), city.buildingAt(grid.cell('K4'))];
  for (const cell of hospital.cells) {
    match.player(0).cell = cell;
    for (const camera of [cameraOn(pack, [cell]), wholeBoard(grid, ROOM)])
      expect(
        overlap(floorName(pack, pen, camera, hospital, match.now()), boxAround(spotOf(camera, cell, 1.08))),
      ).toBe(0);
  }
});

test('a zombie that could attack two players is picked out, and the buttons say what they do', () => {
  const match = scene({ pilot: 'P12', thug: 'R12' });
  match.addZombies('Q12');
  match.play(0, 'end');
  const moves = match.offers(0).map((move) => ({ ...move, shown: true }));
  expect(moves.map(({ label }) => label)).toEqual(
    [0, 1].map((seat) => t('offer-victim', { who: seatNumbers(seat) })),
  );
  expect(optionsOf(pack, panelInput(match, 0), match.player(0)).named).toContain(grid.cell('Q12'));
});
