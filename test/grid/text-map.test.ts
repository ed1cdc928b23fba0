import { expect, it } from 'vitest';
import { readMap, type Shape } from '../../src/grid/index.ts';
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
  ['. .\n\n. ?', 'Map line 3, column 3: cell B2 cannot be "?". Use one of . #'],
  ['. .\n\n.', 'Map line 3, column 3: cell B2 is missing'],
  ['  .#.', 'Map line 1, column 4: the edge between A1 and B1 cannot be "#"'],
  ['. .\n -\n. .', 'Map line 2, column 2: "-" is on neither a cell nor an edge'],
  [
    '. .\n\n. . .',
    'Map line 3, column 5: "." is on neither a cell nor an edge. The first row makes the map 2 cells wide.',
  ],
  ['. .\n-', 'Map line 2, column 1: the map must end with a row of cells'],
  ['\n \n', 'the map is empty'],
])('says where %j goes wrong', (text, message) => {
  expect(() => readMap('square', text, LEGEND)).toThrow(message);
});

it("points a game's own complaint at the cell", () => {
  const map = readMap('hex', '.   .\n\n  .   .', LEGEND);
  expect(map.errorAt(map.grid.cell('B2'), 'no way in.').message).toBe('Map line 3, column 7: no way in.');
});
