import { expect, test } from 'vitest';
import { t } from '../../../src/games/silver/locales/index.ts';
import { waysOf } from '../../../src/games/silver/rules/movement/ways.ts';
import { danger } from '../../../src/games/silver/wording/danger.ts';
import { UNREACHABLE } from '../../../src/grid/index.ts';
import { city, grid, pack, scene } from './city.ts';

const { key, doors, cells } = city.buildings.find(
  (building) => building.doors.length === 1 && building.cells.length >= 6,
);
const [{ inside, outside }] = doors;
const back = grid.name(cells.find((cell) => grid.distance(cell, inside) === 2));

/** The Thug is just inside a building's only door, with the Doctor at the back and the Pilot on the step. */
function doorway(status: 'living' | 'zombie') {
  const match = scene({ pilot: grid.name(outside), thug: grid.name(inside), doctor: back });
  match.openUp(key);
  match.player(0).status = status;
  return match;
}

const beyond = grid.name(grid.steps(inside).find(({ to }) => cells.includes(to)).to).toLowerCase();

test('the living walk through the living, but a zombie player does not', () => {
  expect(doorway('living').moves(0)).toContain(`move ${beyond}`);
  expect(doorway('zombie').refused(0, `move ${beyond}`)).toMatchObject({ id: 'walk-no-way-for-zombie' });
});

test('a zombie player is shown no route through the living', () => {
  const match = doorway('zombie');
  expect(waysOf(pack, match.now(), match.player(0)).map(({ steps }) => steps)).toEqual([0, UNREACHABLE]);
  expect(match.moves(0)).not.toContain('head doctor');
});

test('a zombie player walks round the living, and pays for the longer way', () => {
  const match = scene({ pilot: 'P12', thug: 'Q12' });
  match.player(0).status = 'zombie';
  match.play(0, 'move r12');
  expect(match.stamina()).toBe(1);
});

test('nobody is warned of a zombie player whom a friend keeps out', () => {
  const match = doorway('zombie');
  match.player(2).health = 2;
  expect(danger(pack, match.view(2))).toBeUndefined();
  match.put(1, 'A19');
  expect(danger(pack, match.view(2))).toBe(t('danger-death', { health: 2 }));
});
