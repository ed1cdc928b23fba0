import { expect, it } from 'vitest';
import { EDITIONS } from '../../../src/games/plague/components/editions.ts';
import { readEstate } from '../../../src/games/plague/components/estate.ts';
import { SQUARE_PLAN } from '../../../src/games/plague/components/maps.ts';

it.each(['square', 'hex'] as const)(
  'the %s house has three doors, five windows and six search places',
  (edition) => {
    const { map, openings, sites, places } = EDITIONS[edition].estate;
    expect(openings.filter(({ edge }) => map.border(edge) === 'door')).toHaveLength(3);
    expect([openings.length, sites.length]).toEqual([8, 6]);
    expect(new Set(places.map(({ id }) => id)).size).toBe(places.length);
  },
);

it.each([
  ['.|5 K K', '.|k K K', 'exactly one larder'],
  ['.|S S l', '. l S l', 'line 14, column 13: the house wall has a gap'],
  ['.|S S l', '.WS S l', 'must lead from the house to open ground'],
  ['.|l l T', '.Wl l T', 'the opening at F9 has no name'],
  ['g g g F F|', 'g g F F g|', 'Q2 cannot be reached'],
  ['.|k k k k k k|s s s s sW', '.|K k k k k k|s s s s sW', 'nobody can stand next to the larder'],
  [': d :', ': : :', 'a door cell on each side'],
  ['@', '=', '5 starting cells'],
])('the validator refuses a map with %j changed to %j', (from, to, problem) => {
  expect(() => readEstate('square', { ...SQUARE_PLAN, text: SQUARE_PLAN.text.replace(from, to) })).toThrow(
    problem,
  );
});
