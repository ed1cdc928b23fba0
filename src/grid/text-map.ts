import type { Cell, Edge } from './cells.ts';
import type { Grid, Shape } from './grid.ts';
import { hexGrid } from './hex.ts';
import { squareGrid } from './square.ts';

/** What each character stands for. A space between two cells is an open edge. */
export interface Legend<Ground, Border> {
  readonly cells: Readonly<Record<string, Ground>>;
  readonly edges: Readonly<Record<string, Border>>;
}

export interface TextMap<Ground, Border> {
  readonly grid: Grid;
  readonly ground: (cell: Cell) => Ground;
  /** Undefined for an open edge. */
  readonly border: (edge: Edge) => Border | undefined;
  readonly cellsWhere: (test: (ground: Ground) => boolean) => Cell[];
  readonly edgesWhere: (test: (border: Border) => boolean) => Edge[];
  /** For a game's own checks: an error that points at this cell in the text. */
  readonly errorAt: (cell: Cell, problem: string) => MapError;
}

/** Line 1 is the map's first row; column 1 is the start of the line, indent included. */
export class MapError extends Error {
  override readonly name = 'MapError';
  readonly line: number;
  readonly column: number;

  constructor(line: number, column: number, problem: string) {
    super(`Map line ${line}, column ${column}: ${problem}`);
    this.line = line;
    this.column = column;
  }
}

interface Spot {
  readonly line: number;
  readonly column: number;
}

const LAYOUTS = {
  square: { build: squareGrid, pitch: 2, stagger: 0 },
  hex: { build: hexGrid, pitch: 4, stagger: 2 },
};

/** May be drawn where walls meet, and means nothing. */
const JOINT = '+';

/**
 * Cells stand on every other line, and an edge's mark halfway between its two cells. There is no
 * frame. Blank lines around the map and an indent are ignored. Use `String.raw` for backslashes.
 *
 *     . . . .        .   .   .   .
 *      +-+D+              / \ / D
 *     .|_ _W.          . | _   _ W .
 *      +-+-+              \ / \ /
 *     . . . .        .   .   .   .
 */
export function readMap<Ground, Border>(
  shape: Shape,
  text: string,
  legend: Legend<Ground, Border>,
): TextMap<Ground, Border> {
  const { build, pitch, stagger } = LAYOUTS[shape];
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n')
    .map((line) => Array.from(line.trimEnd()));
  const [first = []] = lines;
  const indent = first.findIndex((mark) => mark !== ' ');
  if (indent < 0) throw new MapError(1, 1, 'the map is empty.');
  if (lines.length % 2 === 0) throw new MapError(lines.length, 1, 'the map must end with a row of cells.');
  const grid = build(Math.ceil((first.length - indent) / pitch), (lines.length + 1) / 2);

  const spotOf = (cell: Cell): Spot => ({
    line: 2 * grid.row(cell),
    column: indent + pitch * grid.column(cell) + stagger * (grid.row(cell) % 2),
  });
  /** Rubs out each mark that it reads, so that whatever is left over is out of place. */
  const take = ({ line, column }: Spot): string => lines[line]?.splice(column, 1, ' ')[0] ?? ' ';

  const grounds = grid.cells.map((cell) => {
    const spot = spotOf(cell);
    return meaningOf(take(spot), legend.cells, spot, `cell ${grid.name(cell)}`);
  });
  const borders = grid.edges.map((edge) => {
    const [a, b] = grid.cellsOf(edge);
    const spot = halfway(spotOf(a), spotOf(b));
    const mark = take(spot);
    if (mark === ' ') return undefined;
    return meaningOf(mark, legend.edges, spot, `the edge between ${grid.name(a)} and ${grid.name(b)}`);
  });
  lines.forEach((marks, line) => {
    const column = marks.findIndex((mark) => mark !== ' ' && mark !== JOINT);
    if (column < 0) return;
    const problem = `is on neither a cell nor an edge. The first row makes the map ${grid.columns} cells wide.`;
    throw errorAt({ line, column }, `${JSON.stringify(marks[column])} ${problem}`);
  });

  const ground = (cell: Cell): Ground => {
    const found = grounds[cell];
    if (found === undefined) throw new RangeError(`This map has no cell ${cell}.`);
    return found;
  };
  return {
    grid,
    ground,
    border: (edge) => borders[edge],
    cellsWhere: (test) => grid.cells.filter((cell) => test(ground(cell))),
    edgesWhere: (test) =>
      grid.edges.filter((edge) => {
        const border = borders[edge];
        return border !== undefined && test(border);
      }),
    errorAt: (cell, problem) => errorAt(spotOf(cell), problem),
  };
}

function meaningOf<T>(mark: string, meanings: Readonly<Record<string, T>>, spot: Spot, place: string): T {
  const meaning = meanings[mark];
  if (meaning !== undefined) return meaning;
  const found = mark === ' ' ? 'is missing' : `cannot be ${JSON.stringify(mark)}`;
  throw errorAt(spot, `${place} ${found}. Use one of ${Object.keys(meanings).join(' ')}`);
}

function halfway(a: Spot, b: Spot): Spot {
  return { line: (a.line + b.line) / 2, column: (a.column + b.column) / 2 };
}

function errorAt({ line, column }: Spot, problem: string): MapError {
  return new MapError(line + 1, column + 1, problem);
}
