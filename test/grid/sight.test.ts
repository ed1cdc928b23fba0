import { describe, expect, it } from 'vitest';
import { adjacentCells, areAdjacent, canSee, NO_OBSTACLES, type Shape } from '../../src/grid/index.ts';
import { clutter, GRIDS, sketch } from './sketch.ts';

function sees(shape: Shape, from: string, to: string, ...lines: string[]) {
  const { grid, obstacles } = sketch(shape, lines.join('\n'));
  return canSee(grid, grid.cell(from), grid.cell(to), obstacles);
}

describe('sight on squares', () => {
  it('stops at a wall or a blocked cell, which can itself be seen', () => {
    expect(sees('square', 'A1', 'C1', '. .|.')).toBe(false);
    expect(sees('square', 'A1', 'C1', '. # .')).toBe(false);
    expect(sees('square', 'A1', 'C1', '.D. #')).toBe(true);
  });

  it('grazes one corner', () => {
    expect(sees('square', 'A1', 'B2', '. #', '', '. .')).toBe(true);
    expect(sees('square', 'A1', 'B2', '.|.', ' +-', '. .')).toBe(true);
  });

  it('does not squeeze between two obstacles that touch', () => {
    expect(sees('square', 'A1', 'B2', '. #', '', '# .')).toBe(false);
    expect(sees('square', 'A1', 'B2', '. #', '-', '. .')).toBe(false);
    expect(sees('square', 'A1', 'B2', '.|.', '', '.|.')).toBe(false);
  });

  it('grazes separate corners on opposite sides', () => {
    expect(sees('square', 'A1', 'C3', '. # .', '', '. . .', '', '. # .')).toBe(true);
  });

  it('is blocked by a cell that the line only clips', () => {
    expect(sees('square', 'A1', 'C2', '. # .', '', '. . .')).toBe(false);
  });
});

describe('sight on hexes', () => {
  it('runs along the side of one obstacle, but not between two', () => {
    expect(sees('hex', 'B1', 'B3', '.   .', '', '  #   .', '', '.   .')).toBe(true);
    expect(sees('hex', 'B1', 'B3', '.   .', '', '  #   #', '', '.   .')).toBe(false);
  });

  it('stops at a wall', () => {
    expect(sees('hex', 'A1', 'B3', '.   .', ' /', '  .   .', '', '.   .')).toBe(false);
  });
});

describe.each(GRIDS)('sight on a $shape grid', (grid) => {
  const pairs = grid.cells.flatMap((a) => grid.cells.map((b) => [a, b] as const));

  it('is unlimited in the open', () => {
    expect(pairs.filter(([a, b]) => !canSee(grid, a, b, NO_OBSTACLES))).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5])('is the same both ways (clutter %i)', (seed) => {
    const obstacles = clutter(seed);
    const seen = pairs.filter(([a, b]) => canSee(grid, a, b, obstacles));
    expect(seen.length).toBeLessThan(pairs.length * 0.8);
    expect(seen.filter(([a, b]) => !canSee(grid, b, a, obstacles))).toEqual([]);
  });
});

it('cells are adjacent round a door frame, but not through a wall', () => {
  const { grid, obstacles } = sketch('square', ['. . . .', '-+D+-+-', '. . . .'].join('\n'));
  expect(adjacentCells(grid, grid.cell('B1'), obstacles).map(grid.name).sort()).toEqual([
    'A1',
    'A2',
    'B2',
    'C1',
    'C2',
  ]);
  expect(areAdjacent(grid, grid.cell('C1'), grid.cell('D2'), obstacles)).toBe(false);
  expect(areAdjacent(grid, grid.cell('A1'), grid.cell('C1'), obstacles)).toBe(false);
});
