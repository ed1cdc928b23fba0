import { expect, test } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { check } from '../../../src/engine/play.ts';
import { city, grid, scene, sheltered, silver } from './city.ts';

function meant(match: ReturnType<typeof scene>, text: string) {
  const checked = check(silver, match.state, { seat: 0, text });
  return checked.ok ? checked.move : checked.reason;
}

test.each([
  ['move to AB6', 'move ab6'],
  ['move ab06', 'move ab6'],
  ['go to AB 6', 'move ab6'],
  ['head to the Pier', 'head pier'],
  ['head to the mooring', 'head pier'],
  ['dash to the Bridge', 'dash to bridge'],
])('in the street, "%s" is %s', (typed, move) => expect(meant(scene({ pilot: 'AD6' }), typed)).toBe(move));

test.each([
  ['give the Doctor an axe', 'give doctor axe'],
  ['drop an axe', 'drop axe'],
  ['equip the Axe', 'equip axe'],
  ['trade with the Doctor', 'trade doctor'],
  ['push the Doctor to AD9', 'push doctor ad9'],
  ['attack the Doctor', 'attack doctor'],
])('beside a friend, "%s" is %s', (typed, move) => {
  const match = sheltered(['pilot', 'doctor']);
  match.equip(0, 'bat', 'axe');
  expect(meant(match, typed)).toBe(move);
});

test('the mission’s token goes by its printed name', () => {
  const match = scene({ pilot: 'AC8', doctor: 'AD8', thug: 'K12', geek: 'L12' }, { variant: 'freedom' });
  match.now().special = { status: 'held', holder: 0 };
  expect(meant(match, 'give the Doctor the boat keys')).toBe('give doctor keys');
});

test('at every door, the building’s name does for the cell', () => {
  const match = scene({ thug: 'AD6' });
  match.equip(0, 'axe', 'barricade');
  for (const { id, building, outside } of city.doors) {
    const [name, cell] = [word(city.buildings[building].name), grid.name(outside).toLowerCase()];
    match.put(0, cell);
    expect([`open the ${name}`, `check ${name}`].map((text) => meant(match, text))).toEqual([
      `open ${cell}`,
      `check ${cell}`,
    ]);
    match.now().doors[id].barricades = 1;
    expect([`clear the ${name} door`, `attack ${name}`].map((text) => meant(match, text))).toEqual([
      `clear ${cell}`,
      `attack door-${cell}`,
    ]);
    match.now().doors[id].barricades = 0;
  }
});

test('the name of another building never opens the door at hand', () =>
  expect(scene({ pilot: 'R13' }).refused(0, 'open the Hospital')).toMatchObject({ id: 'door-unnamed' }));
