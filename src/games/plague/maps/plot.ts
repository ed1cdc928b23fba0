import { at, pick, type Random } from '../../../engine/index.ts';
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
  readonly random: Random;
  readonly driveSide: 'north' | 'south';
  /** By cell. */
  readonly marks: string[];
  /** The room that a cell is in, even under furniture. Walls run wherever this changes. */
  readonly rooms: Map<Cell, RoomId>;
  /** Where a wall gives way to a door, a window or a gap. */
  readonly breaks: Map<Edge, 'D' | 'W' | ' '>;
  /** Cells that must stay clear. */
  readonly clear: Set<Cell>;
}

export function newPlot(grid: Grid, random: Random): Plot {
  return {
    grid,
    random,
    driveSide: pick(random, ['north', 'south'] as const),
    marks: grid.cells.map(() => '.'),
    rooms: new Map(),
    breaks: new Map(),
    clear: new Set(),
  };
}

/** Both ends included. */
export function between({ random }: Plot, least: number, most: number): number {
  return least + random.below(Math.max(1, most - least + 1));
}

/** Narrows the choice by each wish in turn, passing over one that nothing meets, and draws lots among the rest. */
export function choose<T>(
  { random }: Plot,
  items: readonly T[],
  ...wishes: ((item: T) => boolean)[]
): T | undefined {
  let left = items;
  for (const wish of wishes) {
    const granted = left.filter(wish);
    if (granted.length > 0) left = granted;
  }
  return left.length > 0 ? pick(random, left) : undefined;
}

export function cellsIn({ grid, driveSide }: Plot, { left, right, top, bottom }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = top; row <= bottom; row++) {
    const first = grid.columns * (driveSide === 'north' ? row : grid.rows - 1 - row);
    cells.push(...grid.cells.slice(first + left, first + right + 1));
  }
  return cells;
}

export function floorOf({ rooms }: Plot, room: RoomId): Cell[] {
  return [...rooms.keys()].filter((cell) => rooms.get(cell) === room);
}

export function paint(plot: Plot, cells: readonly Cell[], mark: string): void {
  for (const cell of cells) plot.marks[cell] = mark;
}

export function layRoom(plot: Plot, area: Area, room: RoomId, mark: string): void {
  const floor = cellsIn(plot, area);
  paint(plot, floor, mark);
  for (const cell of floor) plot.rooms.set(cell, room);
}

/** Whether the wall that a step crosses runs on to either side, so that the step is not in a corner of its room. */
export function isMidWall({ grid, rooms }: Plot, { from, to }: Link): boolean {
  const [column, row] = [grid.column(from), grid.row(from)];
  return [-1, 1]
    .map((by) => (row === grid.row(to) ? grid.at(column, row + by) : grid.at(column + by, row)))
    .every((cell) => cell !== undefined && rooms.get(cell) === rooms.get(from));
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
