import type { Cell, Edge } from './cells.ts';
import type { Grid, Shape } from './grid.ts';
import { hexGrid } from './hex.ts';
import { squareGrid } from './square.ts';

/** A larger map is refused before its grid is built. A game may have a lower limit of its own. */
export const MOST_MAP_CELLS = 2500;

/** What each character stands for. A space between two cells is an open edge. */
export interface Legend<Ground, Border> {
  readonly cells: Readonly<Record<string, Ground>>;
  readonly edges: Readonly<Record<string, Border>>;
}

export interface MapFault {
  /** The index of the line in the text, blank ones included. */
  readonly row: number;
  /** The index of the character in that line, indent included. */
  readonly column: number;
  readonly message: string;
}

export interface TextMap<Ground, Border> {
  readonly grid: Grid;
  readonly ground: (cell: Cell) => Ground;
  /** Undefined for an open edge. */
  readonly border: (edge: Edge) => Border | undefined;
  readonly cellsWhere: (test: (ground: Ground) => boolean) => Cell[];
  readonly edgesWhere: (test: (border: Border) => boolean) => Edge[];
  /** For a game's own checks: a fault that points at this cell in the text. */
  readonly faultAt: (cell: Cell, message: string) => MapFault;
  readonly errorAt: (cell: Cell, message: string) => MapError;
}

/** There is a map exactly when there are no faults. */
export interface MapReading<Ground, Border> {
  readonly map?: TextMap<Ground, Border>;
  /** In the order of the text. */
  readonly faults: readonly MapFault[];
}

export class MapError extends Error {
  override readonly name = 'MapError';

  constructor(faults: readonly MapFault[]) {
    super(
      faults
        .map(({ row, column, message }) => `Map line ${row + 1}, column ${column + 1}: ${message}`)
        .join('\n'),
    );
  }
}

type Spot = Omit<MapFault, 'message'>;

const LAYOUTS = {
  square: { build: squareGrid, pitch: 2, stagger: 0 },
  hex: { build: hexGrid, pitch: 4, stagger: 2 },
};

/** May be drawn where walls meet, and means nothing. */
const JOINT = '+';

/**
 * Cells stand on every other line, and an edge's mark halfway between its two cells. There is no
 * frame. Blank lines around the map and an indent are ignored. A `known` grid is shared if it is the right size.
 *
 *     . . . .        .   .   .   .
 *      +-+D+              / \ / D
 *     .|_ _W.          . | _   _ W .
 *      +-+-+              \ / \ /
 *     . . . .        .   .   .   .
 */
export function checkMap<Ground, Border>(
  shape: Shape,
  text: string | readonly string[],
  legend: Legend<Ground, Border>,
  known?: Grid,
): MapReading<Ground, Border> {
  const { build, pitch, stagger } = LAYOUTS[shape];
  const given = (typeof text === 'string' ? text.split('\n') : text).map((line) => line.trimEnd());
  const [top, bottom] = [given.findIndex(Boolean), given.findLastIndex(Boolean)];
  const first = given[top];
  if (first === undefined) return { faults: [{ row: 0, column: 0, message: 'The map is empty.' }] };
  const indent = first.search(/[^ ]/);
  const columns = Math.ceil((Array.from(first).length - indent) / pitch);
  const rows = Math.floor((bottom - top) / 2) + 1;
  if (columns * rows > MOST_MAP_CELLS) {
    const message = `The map is ${columns} by ${rows}, and may have at most ${MOST_MAP_CELLS} cells.`;
    return { faults: [{ row: top, column: indent, message }] };
  }

  const grid =
    known?.shape === shape && known.columns === columns && known.rows === rows ? known : build(columns, rows);
  const lines = given.slice(top, top + 2 * rows - 1).map((line) => Array.from(line));
  const faults: MapFault[] = [];
  const spotOf = (cell: Cell): Spot => ({
    row: top + 2 * grid.row(cell),
    column: indent + pitch * grid.column(cell) + stagger * (grid.row(cell) % 2),
  });
  /** Rubs out each mark that it reads, so that whatever is left over is out of place. */
  const take = ({ row, column }: Spot): string => lines[row - top]?.splice(column, 1, ' ')[0] ?? ' ';
  const meaningOf = <T>(
    mark: string,
    meanings: Readonly<Record<string, T>>,
    spot: Spot,
    place: string,
  ): T | undefined => {
    const meaning = meanings[mark];
    if (meaning !== undefined) return meaning;
    const found = mark === ' ' ? 'is missing' : `cannot be ${shown(mark)}`;
    faults.push({ ...spot, message: `${place} ${found}. Use one of ${Object.keys(meanings).join(' ')}` });
    return undefined;
  };

  const grounds = grid.cells.map((cell) =>
    meaningOf(take(spotOf(cell)), legend.cells, spotOf(cell), `Cell ${grid.name(cell)}`),
  );
  const borders = grid.edges.map((edge) => {
    const [a, b] = grid.cellsOf(edge);
    const spot = halfway(spotOf(a), spotOf(b));
    const mark = take(spot);
    if (mark === ' ') return undefined;
    return meaningOf(mark, legend.edges, spot, `The edge between ${grid.name(a)} and ${grid.name(b)}`);
  });
  lines.forEach((marks, index) => {
    const column = marks.findIndex((mark) => mark !== ' ' && mark !== JOINT);
    const mark = marks[column];
    if (mark === undefined) return;
    const message = `Neither a cell nor an edge lies under ${shown(mark)}. The first row makes the map ${columns} cells wide.`;
    faults.push({ row: top + index, column, message });
  });
  if ((bottom - top) % 2 === 1) {
    const message =
      'The map must end with a row of cells. Each row of cells has one line for edges before it.';
    faults.push({ row: bottom, column: 0, message });
  }
  if (faults.length > 0) return { faults: faults.sort((a, b) => a.row - b.row || a.column - b.column) };

  const ground = (cell: Cell): Ground => {
    const found = grounds[cell];
    if (found === undefined) throw new RangeError(`This map has no cell ${cell}.`);
    return found;
  };
  const faultAt = (cell: Cell, message: string): MapFault => ({ ...spotOf(cell), message });
  const map: TextMap<Ground, Border> = {
    grid,
    ground,
    border: (edge) => borders[edge],
    cellsWhere: (test) => grid.cells.filter((cell) => test(ground(cell))),
    edgesWhere: (test) =>
      grid.edges.filter((edge) => {
        const border = borders[edge];
        return border !== undefined && test(border);
      }),
    faultAt,
    errorAt: (cell, message) => new MapError([faultAt(cell, message)]),
  };
  return { map, faults };
}

/** For a map that `checkMap` has passed. Any other throws, with all its faults. */
export function readMap<Ground, Border>(
  shape: Shape,
  text: string | readonly string[],
  legend: Legend<Ground, Border>,
  known?: Grid,
): TextMap<Ground, Border> {
  const { map, faults } = checkMap(shape, text, legend, known);
  if (!map) throw new MapError(faults);
  return map;
}

/** The text that `readMap` would read as this grid with these marks. An open edge's mark is a space. */
export function writeMap(
  grid: Grid,
  cellMark: (cell: Cell) => string,
  edgeMark: (edge: Edge) => string,
): string {
  const { pitch, stagger } = LAYOUTS[grid.shape];
  const lines = Array.from({ length: 2 * grid.rows - 1 }, () =>
    Array.from({ length: pitch * grid.columns }, () => ' '),
  );
  const spotOf = (cell: Cell): Spot => ({
    row: 2 * grid.row(cell),
    column: pitch * grid.column(cell) + stagger * (grid.row(cell) % 2),
  });
  const put = ({ row, column }: Spot, mark: string): unknown => lines[row]?.splice(column, 1, mark);
  for (const cell of grid.cells) put(spotOf(cell), cellMark(cell));
  for (const edge of grid.edges) {
    const [a, b] = grid.cellsOf(edge);
    put(halfway(spotOf(a), spotOf(b)), edgeMark(edge));
  }
  return lines.map((marks) => marks.join('').trimEnd()).join('\n');
}

/** Anything but plain ASCII may be invisible, or look like a mark that it is not. */
function shown(mark: string): string {
  const code = (mark.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /^[!-~]$/.test(mark) ? `"${mark}"` : `the character U+${code}`;
}

function halfway(a: Spot, b: Spot): Spot {
  return { row: (a.row + b.row) / 2, column: (a.column + b.column) / 2 };
}
