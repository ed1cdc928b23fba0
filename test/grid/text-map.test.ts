import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkMap, MOST_MAP_CELLS, readMap, type Shape } from '../../src/grid/index.ts';
import { LEGEND } from './sketch.ts';

function marked(shape: Shape, text: string) {
  const { grid, edgesWhere, cellsWhere } = readMap(shape, text, LEGEND);
  const edges = (kind: string) =>
    edgesWhere((border) => border === kind).map((edge) => grid.cellsOf(edge).map(grid.name).join('-'));
  const blocks = cellsWhere((ground) => ground === 'block').map(grid.name);
  return [grid.columns, grid.rows, blocks, edges('door'), edges('window'), edges('wall').length];
}

it('reads a square map', () => {
  const text = `
    . . . .
     +-+D+
    .|# .W.
     +-+-+
    . . . .
  `;
  expect(marked('square', text)).toEqual([4, 3, ['B2'], ['C1-C2'], ['C2-D2'], 4]);
});

it('reads a hex map', () => {
  const text = String.raw`
    .   .   .   .
         / \ / D
      . | #   . W .
         \ / \ /
    .   .   .   .
  `;
  expect(marked('hex', text)).toEqual([4, 3, ['B2'], ['D1-C2'], ['C2-D2'], 8]);
});

it.each([
  ['. .\n\n. ?', 'Map line 3, column 3: Cell B2 cannot be "?". Use one of . #'],
  ['. .\n\n.', 'Map line 3, column 3: Cell B2 is missing'],
  ['  .#.', 'Map line 1, column 4: The edge between A1 and B1 cannot be "#"'],
  ['. .\n -\n. .', 'Map line 2, column 2: Neither a cell nor an edge lies under "-"'],
  [
    '. .\n\n. . .',
    'Map line 3, column 5: Neither a cell nor an edge lies under ".". The first row makes the map 2 cells wide.',
  ],
  ['. .\n-', 'Map line 2, column 1: The map must end with a row of cells'],
  ['\n \n', 'The map is empty'],
  ['.\u00a0.', 'cannot be the character U+00A0'],
])('says where %j goes wrong', (text, message) => {
  expect(() => readMap('square', text, LEGEND)).toThrow(message);
});

it("points a game's own complaint at the cell, counting blank lines above the map", () => {
  const map = readMap('hex', ['', '.   .', '', '  .   .'], LEGEND);
  expect(map.faultAt(map.grid.cell('B2'), 'No way in.')).toEqual({
    row: 3,
    column: 6,
    message: 'No way in.',
  });
});

it('gives every fault at once, in the order of the text', () => {
  const { map, faults } = checkMap('square', ['.?. x', ' -', '. .', '-'], LEGEND);
  expect(map).toBeUndefined();
  expect(faults.map(({ row, column, message }) => [row, column, message.split('.')[0]])).toEqual([
    [0, 1, 'The edge between A1 and B1 cannot be "?"'],
    [0, 4, 'Cell C1 cannot be "x"'],
    [1, 1, 'Neither a cell nor an edge lies under "-"'],
    [2, 4, 'Cell C2 is missing'],
    [3, 0, 'The map must end with a row of cells'],
  ]);
});

it('reads a map at the limit, and refuses a larger one for its size alone', () => {
  const field = (columns: number, rows: number) => Array(rows).fill('. '.repeat(columns)).join('\n\n');
  expect(checkMap('square', field(50, 50), LEGEND).map?.grid.cells).toHaveLength(MOST_MAP_CELLS);
  // Ten thousand million cells: it could not answer at all if it built the grid.
  const vast = ['. '.repeat(100_000), ...Array(200_000).fill('?')];
  for (const text of [field(51, 50), vast])
    expect(checkMap('square', text, LEGEND).faults).toEqual([
      { row: 0, column: 0, message: expect.stringContaining('at most 2500 cells') },
    ]);
});

const FUZZ = { seed: 16, numRuns: 300 };
const shapes = fc.constantFrom<Shape>('square', 'hex');

it('answers any text with a whole map, or with faults that lie within the text', () => {
  const marks = fc.constantFrom(...'....    ##|-/\\DW+?\t\r\0\u00a0é🧟', '\ud83e');
  const line = fc.oneof(fc.string({ unit: marks, maxLength: 12 }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(shapes, fc.array(line, { maxLength: 7 }), (shape, lines) => {
      const { map, faults } = checkMap(shape, lines, LEGEND);
      expect(faults.length === 0).toBe(map !== undefined);
      if (map) expect(map.cellsWhere(Boolean)).toEqual(map.grid.cells);
      for (const { row, message } of faults) {
        expect(row).toBeLessThan(Math.max(1, lines.length));
        expect(message).toMatch(/^[ -~]+$/);
      }
    }),
    FUZZ,
  );
});

it('finds exactly the cells that were spoilt in a sound map', () => {
  const cells = fc.integer({ min: 1, max: 6 }).chain((columns) => {
    const row = fc.array(fc.constantFrom(...'...###?'), { minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: 1, maxLength: 5 });
  });
  fc.assert(
    fc.property(shapes, cells, fc.nat(3), fc.nat(2), (shape, rows, indent, above) => {
      const drawn = rows.flatMap((marks, row) => [
        ' '.repeat(indent + (shape === 'hex' ? 2 * (row % 2) : 0)) +
          marks.join(shape === 'hex' ? ' | ' : '|'),
        '',
      ]);
      const lines = [...Array(above).fill(''), ...drawn];
      const { map, faults } = checkMap(shape, lines, LEGEND);
      expect(faults.map(({ row, column }) => lines[row][column])).toEqual(
        rows.flat().filter((mark) => mark === '?'),
      );
      if (map) expect(map.grid.cells.map(map.ground)).toEqual(rows.flat().map((mark) => LEGEND.cells[mark]));
    }),
    FUZZ,
  );
});
