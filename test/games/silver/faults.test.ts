import { expect, test } from 'vitest';
import { silver as ruleset } from '../../../src/games/silver/index.ts';
import { components, grid } from './city.ts';
import { village } from './village.ts';

function faultsAfter(change, from = components) {
  const copy = structuredClone(from);
  change(copy);
  return ruleset
    .faults(copy)
    .map(({ path, message }) => `${path.join('.')}: ${message}`)
    .join('\n');
}

/** Changes one character of the map, `east` and `south` of a cell's own. */
const redraw =
  (name, mark, east = 0, south = 0) =>
  ({ map }) => {
    const cell = grid.cell(name);
    const [row, column] = [2 * grid.row(cell) + south, 2 * grid.column(cell) + east];
    map[row] = [...map[row].padEnd(59)].with(column, mark).join('');
  };

test('the built-in pack and the village have no faults', () => {
  expect([components, village].flatMap((one) => ruleset.faults(one))).toEqual([]);
});

test.each([
  [redraw('A4', ' ', 0, 1), 'map.6: A4 has a gap in its wall with A5.'],
  [redraw('U18', '|', 1), 'map.32: Q17 cannot be reached'],
  [redraw('A21', '.'), 'map.40: A21 is on no named street.'],
  [redraw('AD1', '.'), 'There must be 4 start cells'],
  [redraw('B4', '-', 0, 1), 'buildings.chapel: It needs 4 cells and a door'],
  [redraw('A5', 'D', 1), 'map.8: The door at A5 must lead from a street'],
  [redraw('A5', '%'), 'map.8: Cell A5 cannot be "%"'],
  [(pack) => (pack.buildings.pub.mark = 'H'), 'Another building has the mark H'],
  [(pack) => (pack.streets['main-street'].to = 'ZZ9'), 'streets.main-street: "from" and "to"'],
  [(pack) => (pack.tokens = {}), 'tokens: The map has 7 sites'],
  [(pack) => delete pack.items.gun, 'looting.bedside-drawer.items.0: There is no item "gun"'],
  [(pack) => delete pack.items.medkit, 'Exactly one item must have the use "heal"'],
  [(pack) => (pack.items.gun.use.dry = 4), '"dry" must be less than "hit"'],
  [(pack) => (pack.items.pier = pack.items.gun), 'items.pier: Moves use "pier"'],
  [(pack) => delete pack.characters.pilot.skill, 'Exactly one character must have the skill "fly"'],
  [(pack) => (pack.characters.athlete.gear = ['medkit', 'medkit']), 'does not fit their backpack'],
  [(pack) => (pack.indoor = {}), 'indoor: This deck needs a card'],
  [(pack) => (pack.exits.pier.dealt = 5), 'exits.pier.dealt: This is more than there are cards'],
  [(pack) => pack.tracks.full.marks.reverse(), 'tracks.full.marks.1: Marks must rise'],
  [(pack) => (pack.missions.vip.players.max = 4), 'Each player needs a different character'],
  [(pack) => (pack.missions.vip.faceUp = {}), 'To start in the helicopter'],
  [(pack) => (pack.missions.freedom.faceUp.pier = 'no-boat'), 'missions.freedom: Every exit is closed'],
  [(pack) => (pack.missions['keep-running'].players.max = 2), 'is for one player'],
  [(pack) => (pack.specials.keys.building = 'motel'), '"motel" has no sign. Give it one'],
])('fault %#: $1', (change, fault) => expect(faultsAfter(change)).toContain(fault));

test.each([
  [(start) => (start.zombies = ['E10']), 'Something else stands on E10'],
  [(start) => (start.zombies = ['A1']), 'A1 must be open street or floor'],
  [(start) => (start.figures[0].cell = 'E3'), '"opened" must list forge'],
  [(start) => (start.round = 6), 'This is after the last round'],
])('a scenario’s fault %#', (change, fault) => {
  expect(faultsAfter((pack) => change(pack.scenarios.dash.start), village)).toContain(fault);
});

test('faults of different kinds are named at once', () => {
  const all = faultsAfter((pack) => {
    redraw('A5', '%')(pack);
    pack.characters.thug.gear = ['sword'];
    pack.missions.vip.special = 'mayor';
  });
  expect(all.split('\n')).toHaveLength(3);
});
