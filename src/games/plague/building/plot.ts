import { at, type Chance } from '../../../engine/index.ts';
import { writeMap, type Cell, type Edge, type Grid, type Link } from '../../../grid/index.ts';
import type { RoomId } from '../pack/index.ts';

/** Columns and rows, both ends included. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A map in the making. Rows are counted from the side that has the drive, which may be north or south. */
export interface Plot {
  readonly grid: Grid;
  readonly driveSide: 'north' | 'south';
  /** By cell. */
  readonly marks: string[];
  /** The room that a cell is in, even under furniture. Walls run wherever this changes. */
  readonly rooms: Map<Cell, RoomId>;
  /** Where a wall gives way to a door, a window or a gap. */
  readonly breaks: Map<Edge, 'D' | 'W' | ' '>;
  /** Cells that must stay clear. */
  readonly clear: Set<Cell>;
  readonly cellsIn: (area: Area) => Cell[];
  readonly pick: <T>(items: readonly T[]) => T;
  readonly between: (least: number, most: number) => number;
}

export function newPlot(grid: Grid, chance: Chance): Plot {
  const pick = <T>(items: readonly T[]): T => chance.pick('house', items);
  const driveSide = pick(['north', 'south'] as const);
  const rowOf = (cell: Cell): number =>
    driveSide === 'north' ? grid.row(cell) : grid.rows - 1 - grid.row(cell);
  return {
    grid,
    driveSide,
    marks: grid.cells.map(() => '.'),
    rooms: new Map(),
    breaks: new Map(),
    clear: new Set(),
    cellsIn: ({ left, right, top, bottom }) =>
      grid.cells.filter(
        (cell) =>
          grid.column(cell) >= left &&
          grid.column(cell) <= right &&
          rowOf(cell) >= top &&
          rowOf(cell) <= bottom,
      ),
    pick,
    between: (least, most) =>
      pick(Array.from({ length: Math.max(1, most - least + 1) }, (_, index) => least + index)),
  };
}

export function paint(plot: Plot, cells: readonly Cell[], mark: string): void {
  for (const cell of cells) plot.marks[cell] = mark;
}

/** Breaks a wall, and keeps both its sides clear. */
export function pierce(plot: Plot, { from, to, edge }: Link, mark: 'D' | 'W' | ' '): void {
  plot.breaks.set(edge, mark);
  plot.clear.add(from).add(to);
}

export function textOf({ grid, marks, rooms, breaks }: Plot): string {
  const edgeMark = (edge: Edge): string => {
    const [a, b] = grid.cellsOf(edge);
    if (rooms.get(a) === rooms.get(b)) return ' ';
    return breaks.get(edge) ?? (grid.row(a) === grid.row(b) ? '|' : '-');
  };
  return writeMap(grid, (cell) => at(marks, cell), edgeMark);
}
