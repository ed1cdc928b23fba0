import { describe, expect, test } from 'vitest';
import { grid } from '../../../src/games/silver/components/city.ts';
import { dangerZones, hotSpots } from '../../../src/games/silver/rules/danger-zones.ts';
import { scene, sheltered } from './city.ts';

type Scene = ReturnType<typeof scene>;
const firsts = (zones: ReturnType<typeof hotSpots>) => zones.map(({ first }) => grid.name(first));
const zonesOf = (table: Scene) => firsts(dangerZones(table.now(), table.player(0)));
const spotsOf = (table: Scene) => firsts(hotSpots(table.now(), table.player(0)));
const arrivals = (table: Scene) =>
  table
    .events()
    .flatMap((event) => (event.kind === 'appeared' ? event.zombies.map(({ cell }) => grid.name(cell)) : []));

describe('where zombies appear', () => {
  test('Danger Zones are the openings off your street within five cells', () => {
    expect(zonesOf(scene({ pilot: 'A5' }))).toEqual(['D4', 'F7']);
  });

  test('streets, blind alleys and one-cell niches all count', () => {
    expect(zonesOf(scene({ pilot: 'C5' }))).toEqual(['D4', 'F7', 'H4']);
  });

  test('the street just walked gives none, and a zone that any living player can see is no hot spot', () => {
    const table = scene({ athlete: 'F9', pilot: 'L6' });
    table.play(0, 'move i6');
    expect(zonesOf(table)).toEqual(['H4', 'L7', 'M4', 'D4']);
    expect(spotsOf(table)).toEqual(['D4']);
    table.player(1).status = 'zombie';
    expect(spotsOf(table)).toEqual(['L7', 'M4', 'D4']);
  });

  /** Hot spots at L7 and D4 tie as nearest, D4 is occupied, and M4 is further. Nothing can stand behind M4. */
  function threeSpots(options = {}) {
    const table = scene({ pilot: 'H5' }, { options });
    table.player(0).trail = ['G7', 'G6', 'G5', 'H5'].map(grid.cell);
    table.addZombies('D4', 'M3');
    return table;
  }

  test('first spaces fill nearest first, then second spaces, and the rest are not placed', () => {
    const table = threeSpots();
    table.now().level = 4;
    table.play(0, 'end');
    expect(arrivals(table)).toEqual(['L7', 'M4', 'D3', 'L8']);
  });

  test('a second space is used only when every first space is taken', () => {
    const table = threeSpots();
    table.now().level = 1.5;
    table.play(0, 'end');
    expect(arrivals(table)).toEqual(['L7', 'M4']);
  });

  test('a table that asks for every tie lets the current player choose between equally near spots', () => {
    const table = threeSpots({ ties: 'ask' });
    table.now().level = 3;
    table.play(0, 'end');
    expect(table.moves(0).filter((text) => text.startsWith('choose'))).toEqual(['choose d3', 'choose l8']);
    table.play(0, 'choose l8');
    expect(arrivals(table)).toEqual(['L8', 'D3']);
  });

  test('new zombies act at once', () => {
    const table = scene({ pilot: 'A5' });
    table.play(0, 'end');
    expect([arrivals(table), table.zombies()]).toEqual([['D4'], ['D5']]);
  });

  test("only the current player's position counts, and indoors gives none", () => {
    const table = scene({ pilot: 'AC8', thug: 'A5' });
    table.play(0, 'end');
    expect(arrivals(table)).toEqual([]);
    table.play(1, 'end');
    expect(arrivals(table)).toEqual(['D4']);
  });

  test('there are 23 figures, and no more appear until one is free', () => {
    const table = scene({ pilot: 'A5' });
    table.now().level = 3;
    table.addZombies(...Array.from({ length: 22 }, (_, column) => grid.name(grid.at(column, 18)!)));
    table.play(0, 'end');
    expect(table.zombies()).toHaveLength(23);
  });
});

describe('what zombies do', () => {
  test.each([
    [4, 5, 0],
    [5, 4, 0],
    [6, 4, 1],
  ])('a bite of %i leaves %i health and %i cards, and costs no stamina', (roll, health, cards) => {
    const table = scene({ pilot: 'AD11', doctor: 'AC8' });
    table.addZombies('AB7');
    table.play(0, 'end', [roll]);
    expect([table.player(1).health, table.player(1).cards, table.stamina()]).toEqual([health, cards, 5]);
  });

  test('they sense the living at five cells through walls, and go round', () => {
    const table = scene({ pilot: 'AC7' });
    table.openUp('School');
    table.addZombies('X9', 'W9');
    table.play(0, 'end');
    expect(table.zombies()).toEqual(['Y9', 'W9']);
  });

  test('they stay put when there is no way in', () => {
    const table = sheltered(['pilot']);
    table.addZombies('AC5');
    table.play(0, 'end');
    expect(table.zombies()).toEqual(['AC5']);
  });

  test('they go round each other, and never over', () => {
    const table = scene({ pilot: 'AC1' });
    table.addZombies('AC2', 'AC3');
    table.play(0, 'end', [1]);
    expect(table.zombies().slice(0, 2)).toEqual(['AC2', 'AD3']);
    const alley = scene({ pilot: 'M1' });
    alley.addZombies('M2', 'M3', 'M5');
    alley.play(0, 'end', [1]);
    expect(alley.zombies().slice(0, 3)).toEqual(['M2', 'M3', 'M4']);
  });

  test('one pushes open a shut door that a player stands behind', () => {
    const table = scene({ pilot: 'AC7' });
    table.building('School').explored = true;
    table.addZombies('AC6');
    table.play(0, 'end');
    expect([table.door('AC6').open, table.zombies()]).toEqual([true, ['AC6']]);
  });

  test('the current player picks between two victims', () => {
    const table = sheltered(['pilot', 'doctor']);
    table.addZombies('AC9');
    table.play(0, 'end');
    expect(table.waiting()).toEqual([{ seat: 0, question: 'tie' }]);
    table.play(0, 'choose doctor', [5]);
    expect([table.player(1).health, table.waiting()]).toEqual([4, [{ seat: 1, question: 'turn' }]]);
  });

  test('a tie over a step is asked only if the table wants every tie', () => {
    for (const [ties, question] of [
      ['auto', 'turn'],
      ['ask', 'tie'],
    ] as const) {
      const table = scene({ pilot: 'W14' }, { options: { ties } });
      table.addZombies('AA17');
      table.play(0, 'end');
      expect(table.waiting()).toEqual([{ seat: 0, question }]);
    }
  });

  test('a step to the cell Z5 is not offered as zombie z5', () => {
    const table = scene({ pilot: 'AD6' }, { options: { ties: 'ask' } });
    table.addZombies('A5')[0]!.id = 5;
    table.now().question = { kind: 'tie', seat: 0, about: 'step', zombie: 1, options: ['z5', 'y6'] };
    expect(table.offers(0).map(({ label }) => label)).toEqual(['Z5, Silver Street', 'Y6, Silver Street']);
  });

  test('they go round a zombie player too', () => {
    const table = scene({ pilot: 'AC1', thug: 'AC2' });
    table.player(1).status = 'zombie';
    table.addZombies('AC3');
    table.play(0, 'end');
    expect(table.zombies()[0]).toBe('AD3');
  });

  test("they ignore a zombie player, and do not act after one's turn", () => {
    const table = scene({ pilot: 'AC8', doctor: 'A5' });
    table.player(1).status = 'zombie';
    table.addZombies('B5', 'AC11');
    table.play(0, 'end');
    table.play(1, 'end');
    expect([table.player(1).health, table.zombies()]).toEqual([5, ['B5', 'AC10']]);
  });

  test("an idle one leaves at the end of its third whole round, not turn; an Event's zombies stay", () => {
    const table = sheltered(['pilot', 'doctor']);
    table.addZombies('A5', 'A6')[1]!.stays = true;
    for (let round = 0; round < 3; round++) table.finishRound();
    table.play(0, 'end');
    expect(table.zombies()).toEqual(['A5', 'A6']);
    table.play(1, 'end');
    expect(table.zombies()).toEqual(['A6']);
  });
});
