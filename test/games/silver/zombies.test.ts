import { describe, expect, test } from 'vitest';
import { t } from '../../../src/games/silver/locales/index.ts';
import { dangerZones, hotSpots } from '../../../src/games/silver/rules/zombies/danger-zones.ts';
import { grid, pack, scene, sheltered } from './city.ts';

type Scene = ReturnType<typeof scene>;
const firsts = (zones: ReturnType<typeof hotSpots>) => zones.map(({ first }) => grid.name(first));
const zonesOf = (match: Scene) => firsts(dangerZones(pack, match.now(), match.player(0)));
const spotsOf = (match: Scene) => firsts(hotSpots(pack, match.now(), match.player(0)));
const arrivals = (match: Scene) =>
  match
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
    const match = scene({ athlete: 'F9', pilot: 'L6' });
    match.play(0, 'move i6');
    expect(zonesOf(match)).toEqual(['H4', 'L7', 'M4', 'D4']);
    expect(spotsOf(match)).toEqual(['D4']);
    match.player(1).status = 'zombie';
    expect(spotsOf(match)).toEqual(['L7', 'M4', 'D4']);
  });

  /** Hot spots at L7 and D4 tie as nearest, D4 is occupied, and M4 is further. Nothing can stand behind M4. */
  function threeSpots(options = {}) {
    const match = scene({ pilot: 'H5' }, { options });
    match.player(0).trail = ['G7', 'G6', 'G5', 'H5'].map(grid.cell);
    match.addZombies('D4', 'M3');
    return match;
  }

  test('first spaces fill nearest first, then second spaces, and the rest are not placed', () => {
    const match = threeSpots();
    match.now().level = 4;
    match.play(0, 'end');
    expect(arrivals(match)).toEqual(['L7', 'M4', 'D3', 'L8']);
  });

  test('a second space is used only when every first space is taken', () => {
    const match = threeSpots();
    match.now().level = 1.5;
    match.play(0, 'end');
    expect(arrivals(match)).toEqual(['L7', 'M4']);
  });

  test('a match that asks for every tie lets the current player choose between equally near spots', () => {
    const match = threeSpots({ ties: 'ask' });
    match.now().level = 3;
    match.play(0, 'end');
    expect(match.moves(0).filter((text) => text.startsWith('choose'))).toEqual(['choose d3', 'choose l8']);
    match.play(0, 'choose l8');
    expect(arrivals(match)).toEqual(['L8', 'D3']);
  });

  test('new zombies act at once', () => {
    const match = scene({ pilot: 'A5' });
    match.play(0, 'end');
    expect([arrivals(match), match.zombies()]).toEqual([['D4'], ['D5']]);
  });

  test("only the current player's position counts, and indoors gives none", () => {
    const match = scene({ pilot: 'AC8', thug: 'A5' });
    match.play(0, 'end');
    expect(arrivals(match)).toEqual([]);
    match.play(1, 'end');
    expect(arrivals(match)).toEqual(['D4']);
  });

  test('there are 23 figures, and no more appear until one is free', () => {
    const match = scene({ pilot: 'A5' });
    match.now().level = 3;
    match.addZombies(...Array.from({ length: 22 }, (_, column) => grid.name(grid.at(column, 18)!)));
    match.play(0, 'end');
    expect(match.zombies()).toHaveLength(23);
  });
});

describe('what zombies do', () => {
  test.each([
    [4, 5, 0],
    [5, 4, 0],
    [6, 4, 1],
  ])('a bite of %i leaves %i health and %i cards, and costs no stamina', (roll, health, cards) => {
    const match = scene({ pilot: 'AD11', doctor: 'AC8' });
    match.addZombies('AB7');
    match.play(0, 'end', [roll]);
    expect([match.player(1).health, match.player(1).cards, match.stamina()]).toEqual([health, cards, 5]);
  });

  test('they sense the living at five cells through walls, and go round', () => {
    const match = scene({ pilot: 'AC7' });
    match.openUp('school');
    match.addZombies('X9', 'W9');
    match.play(0, 'end');
    expect(match.zombies()).toEqual(['Y9', 'W9']);
  });

  test('they stay put when there is no way in', () => {
    const match = sheltered(['pilot']);
    match.addZombies('AC5');
    match.play(0, 'end');
    expect(match.zombies()).toEqual(['AC5']);
  });

  test('they go round each other, and never over', () => {
    const match = scene({ pilot: 'AC1' });
    match.addZombies('AC2', 'AC3');
    match.play(0, 'end', [1]);
    expect(match.zombies().slice(0, 2)).toEqual(['AC2', 'AD3']);
    const alley = scene({ pilot: 'M1' });
    alley.addZombies('M2', 'M3', 'M5');
    alley.play(0, 'end', [1]);
    expect(alley.zombies().slice(0, 3)).toEqual(['M2', 'M3', 'M4']);
  });

  test('one pushes open a shut door that a player stands behind', () => {
    const match = scene({ pilot: 'AC7' });
    match.building('school').explored = true;
    match.addZombies('AC6');
    match.play(0, 'end');
    expect([match.door('AC6').open, match.zombies()]).toEqual([true, ['AC6']]);
  });

  test('the current player picks between two victims', () => {
    const match = sheltered(['pilot', 'doctor']);
    match.addZombies('AC9');
    match.play(0, 'end');
    expect(match.waiting()).toEqual([{ seat: 0, question: 'tie' }]);
    match.play(0, 'choose doctor', [5]);
    expect([match.player(1).health, match.waiting()]).toEqual([4, [{ seat: 1, question: 'turn' }]]);
  });

  test('a tie over a step is asked only if the match wants every tie', () => {
    for (const [ties, question] of [
      ['auto', 'turn'],
      ['ask', 'tie'],
    ] as const) {
      const match = scene({ pilot: 'W14' }, { options: { ties } });
      match.addZombies('AA17');
      match.play(0, 'end');
      expect(match.waiting()).toEqual([{ seat: 0, question }]);
    }
  });

  test('a step to the cell Z5 is not offered as zombie z5', () => {
    const match = scene({ pilot: 'AD6' }, { options: { ties: 'ask' } });
    match.addZombies('A5')[0]!.id = 5;
    match.now().question = { kind: 'tie', seat: 0, about: 'step', zombie: 1, options: ['z5', 'y6'] };
    expect(match.offers(0).map(({ label }) => label)).toEqual(
      ['Z5', 'Y6'].map((cell) => t('cell-and-place', { cell, place: 'Silver Street' })),
    );
  });

  test('they go round a zombie player too', () => {
    const match = scene({ pilot: 'AC1', thug: 'AC2' });
    match.player(1).status = 'zombie';
    match.addZombies('AC3');
    match.play(0, 'end');
    expect(match.zombies()[0]).toBe('AD3');
  });

  test("they ignore a zombie player, and do not act after one's turn", () => {
    const match = scene({ pilot: 'AC8', doctor: 'A5' });
    match.player(1).status = 'zombie';
    match.addZombies('B5', 'AC11');
    match.play(0, 'end');
    match.play(1, 'end');
    expect([match.player(1).health, match.zombies()]).toEqual([5, ['B5', 'AC10']]);
  });

  test("an idle one leaves at the end of its third whole round, not turn; an Event's zombies stay", () => {
    const match = sheltered(['pilot', 'doctor']);
    match.addZombies('A5', 'A6')[1]!.stays = true;
    for (let round = 0; round < 3; round++) match.finishRound();
    match.play(0, 'end');
    expect(match.zombies()).toEqual(['A5', 'A6']);
    match.play(1, 'end');
    expect(match.zombies()).toEqual(['A6']);
  });
});
