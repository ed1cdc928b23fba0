import { expect, it } from 'vitest';
import { plague as ruleset } from '../../../src/games/plague/index.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';
import { position } from '../../support/position.ts';

const game = builtIn(ruleset);
const started = (variant: string, seed: number) =>
  position(game, { variant, seed, options: { map: 'random' } });

it.each(['square', 'hex'])(
  'each seed builds its own %s house, which a pack could hold with no fault',
  (variant) => {
    const plans = [1, 2, 3, 4, 1].map((seed) => started(variant, seed).state.position.plan);
    expect(new Set(plans.map(({ map }) => map)).size).toBe(4);
    const components = builtInComponents(ruleset);
    const houses = plans.map(({ map, openings }, index) => [
      `built-${index}`,
      { ...components.houses[variant], map: map.split('\n'), openings },
    ]);
    expect(ruleset.faults({ ...components, houses: Object.fromEntries(houses) })).toEqual([]);
    for (const { openings } of plans)
      expect(Object.keys(openings).sort()).toEqual(Object.keys(components.openings).sort());
  },
);

it('a saved game carries its house, and a damaged house is refused', () => {
  const { state } = started('hex', 5);
  const board = (from: typeof game, saved: typeof state) => from.wording.board(from.view(saved, 0), String);
  const later = builtIn(ruleset);
  expect(board(later, later.saves.schema.parse(JSON.parse(JSON.stringify(state))))).toBe(board(game, state));
  expect(board(game, state)).not.toBe(board(game, started('hex', 6).state));
  state.position.plan.map = '?';
  expect(game.saves.schema.safeParse(state).error.issues).toMatchObject([
    { path: ['position', 'plan', 'map'] },
  ]);
});
