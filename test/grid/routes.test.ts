import { describe, expect, it } from 'vitest';
import {
  costField,
  distanceField,
  openSteps,
  reach,
  shortestRoute,
  stepsDown,
  UNREACHABLE,
} from '../../src/grid/index.ts';
import { clutter, GRIDS, sketch } from './sketch.ts';

describe('in a small house', () => {
  const { map, grid, obstacles } = sketch(
    'square',
    `
    . .D. .

    . .|# .
         +-
    . . .|.`,
  );
  const { cell, name } = grid;

  it('reach lists the nearest cells first and stops at its limit', () => {
    const near = reach(grid, cell('B2'), 2, obstacles);
    expect(near.cells.map(name)).toEqual(['B1', 'B3', 'A2', 'C1', 'A1', 'C3', 'A3']);
    expect([near.steps(cell('C1')), near.steps(cell('D1'))]).toEqual([2, UNREACHABLE]);
    expect(near.route(cell('B2'))).toEqual([]);
  });

  it('a route goes round obstacles, taking the first step clockwise in a tie', () => {
    expect(shortestRoute(grid, cell('A2'), cell('D2'), obstacles)?.map(name)).toEqual([
      'A1',
      'B1',
      'C1',
      'D1',
      'D2',
    ]);
  });

  it('no route leads into a sealed or blocked cell', () => {
    expect(shortestRoute(grid, cell('A1'), cell('D3'), obstacles)).toBeUndefined();
    expect(shortestRoute(grid, cell('A1'), cell('C2'), obstacles)).toBeUndefined();
  });

  it('a field measures to the nearest goal, within its limit', () => {
    const field = distanceField(grid, [cell('A1'), cell('D2')], obstacles, 2);
    expect(['B1', 'C1', 'B3'].map(cell).map(field)).toEqual([1, 2, UNREACHABLE]);
  });

  it('every equally good step is offered, even out of a blocked cell, and none at the goal', () => {
    const field = distanceField(grid, [cell('D1')], obstacles);
    const down = (from: string) => stepsDown(grid, cell(from), field, obstacles).map(({ to }) => name(to));
    expect(['A2', 'C2', 'D1', 'D3'].map(down)).toEqual([['A1', 'B2'], ['C1', 'D2'], [], []]);
  });

  it('a dear door is used only when the way round is dearer', () => {
    const through = (price: number) =>
      costField(grid, [cell('C1')], ({ edge }) => {
        if (obstacles.blocksEdge(edge)) return Infinity;
        return map.border(edge) === 'door' ? price : 1;
      })(cell('B1'));
    expect([through(3), through(9)]).toEqual([3, 5]);
  });
});

describe.each(GRIDS)('on a cluttered $shape grid', (grid) => {
  it.each([1, 2, 3, 4, 5])('reach, routes and both fields agree (clutter %i)', (seed) => {
    const obstacles = clutter(seed);
    const from = grid.cell('E4');
    const all = reach(grid, from, Infinity, obstacles);
    const field = distanceField(grid, [from], obstacles);
    const costs = costField(grid, [from], ({ edge, to }) =>
      obstacles.blocksEdge(edge) || obstacles.blocksCell(to) ? Infinity : 1,
    );
    expect(grid.cells.map(all.steps)).toEqual(grid.cells.map(field));
    expect(grid.cells.map(costs)).toEqual(grid.cells.map(field));
    for (const to of all.cells) {
      const route = [from, ...all.route(to)];
      expect(route).toHaveLength(field(to) + 1);
      expect(
        route
          .slice(1)
          .every((cell, i) => openSteps(grid, route[i], obstacles).some((step) => step.to === cell)),
      ).toBe(true);
    }
  });
});
