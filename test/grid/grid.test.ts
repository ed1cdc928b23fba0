import { describe, expect, it } from 'vitest';
import { columnName, distanceField, hexGrid, NO_OBSTACLES, squareGrid } from '../../src/grid/index.ts';
import { GRIDS } from './sketch.ts';

describe('cell names', () => {
  const grid = squareGrid(30, 22);

  it('run past Z as in a spreadsheet', () => {
    expect([0, 25, 26, 29, 701, 702].map(columnName)).toEqual(['A', 'Z', 'AA', 'AD', 'ZZ', 'AAA']);
    expect(grid.cell('AD22')).toBe(grid.at(29, 21));
  });

  it('read back, whatever the case and spacing', () => {
    expect(grid.cells.map((cell) => grid.parse(grid.name(cell)))).toEqual(grid.cells);
    expect([' h12', 'H 12', 'h012'].map(grid.parse)).toEqual(Array(3).fill(grid.at(7, 11)));
  });

  it.each(['', 'H', '12', 'H0', 'H23', 'AE1', 'H1.5', 'H-1', 'H1H'])('do not include "%s"', (text) => {
    expect(grid.parse(text)).toBeUndefined();
    expect(() => grid.cell(text)).toThrow('This grid has no cell');
  });
});

describe('squares', () => {
  const { cell, name, steps, touching, distance, direction, within } = squareGrid(9, 8);

  it('have four steps, clockwise from north, and eight touching cells', () => {
    expect(steps(cell('C3')).map(({ to }) => name(to))).toEqual(['C2', 'D3', 'C4', 'B3']);
    expect(touching(cell('C3'))).toHaveLength(8);
    expect(touching(cell('A1')).map(name)).toEqual(['B1', 'A2', 'B2']);
  });

  it('count a diagonal as one', () => {
    expect(distance(cell('A1'), cell('D3'))).toBe(3);
    expect(within(cell('E4'), 2)).toHaveLength(25);
  });

  it('give the nearest compass point', () => {
    const seen = ['E1', 'G2', 'I5', 'F5', 'E8', 'C6', 'A4', 'A3', 'D3', 'E4'].map((to) =>
      direction(cell('E4'), cell(to)),
    );
    expect(seen.join()).toBe('north,north-east,east,south-east,south,south-west,west,west,north-west,');
  });
});

describe('hexes', () => {
  const grid = hexGrid(9, 8);
  const around = (from: string) => grid.steps(grid.cell(from)).map(({ to }) => grid.name(to));

  it('have six steps, with even rows set to the east', () => {
    expect(around('C3')).toEqual(['C2', 'D3', 'C4', 'B4', 'B3', 'B2']);
    expect(around('C4')).toEqual(['D3', 'D4', 'D5', 'C5', 'B4', 'C3']);
  });

  it('measure distance in steps', () => {
    for (const from of grid.cells)
      expect(grid.cells.map((to) => grid.distance(from, to))).toEqual(
        grid.cells.map(distanceField(grid, [from], NO_OBSTACLES)),
      );
  });
});

describe.each(GRIDS)('a $shape grid', (grid) => {
  it('gives an edge the same id from both sides', () => {
    for (const edge of grid.edges) {
      const [a, b] = grid.cellsOf(edge);
      expect([grid.edgeBetween(a, b), grid.edgeBetween(b, a)]).toEqual([edge, edge]);
    }
    expect(grid.cells.flatMap(grid.steps)).toHaveLength(2 * grid.edges.length);
  });

  it('draws neighbours one unit apart, sharing the ends of their edge', () => {
    for (const edge of grid.edges) {
      const [a, b] = grid.cellsOf(edge).map(grid.centre);
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(1);
      for (const cell of grid.cellsOf(edge))
        expect(grid.corners(cell)).toEqual(expect.arrayContaining([...grid.ends(edge)]));
    }
    expect(grid.width).toBe(grid.shape === 'hex' ? 9.5 : 9);
  });

  it('has nothing beyond its rim', () => {
    expect([grid.at(-1, 1), grid.at(9, 0), grid.at(0, 8), grid.at(0, -1)]).toEqual(Array(4).fill(undefined));
    expect([0, 71, 72, -1, 0.5, '3', null].filter(grid.isCell)).toEqual([0, 71]);
    expect([0, grid.edges.length].filter(grid.isEdge)).toEqual([0]);
  });
});

it('refuses a grid with no cells', () => {
  expect(() => squareGrid(0, 3)).toThrow('not 0 by 3');
});
