import type { Cell } from './cells.ts';
import type { Grid, Link } from './grid.ts';
import { isOpen, type Obstacles } from './obstacles.ts';

/** Larger than any real distance, so the nearest of several is still the least. */
export const UNREACHABLE = 0xffff;

/** How far each cell is from the nearest goal, or `UNREACHABLE`. */
export type Field = (cell: Cell) => number;

export interface Reach {
  /** Nearest first, without the starting cell. */
  readonly cells: readonly Cell[];
  readonly steps: Field;
  /** The cells entered on the way, ending with `to`. Undefined when out of reach. */
  readonly route: (to: Cell) => Cell[] | undefined;
}

/** Where a figure can walk in at most `limit` steps. Its own cell never blocks. */
export function reach(grid: Grid, from: Cell, limit: number, obstacles: Obstacles): Reach {
  // A map, not a table of the whole board: most reaches are a few cells, listed at every move.
  const found = new Map([[from, { steps: 0, previous: from }]]);
  for (const [cell, { steps }] of found) {
    if (steps >= limit) break;
    for (const link of grid.steps(cell))
      if (!found.has(link.to) && isOpen(link, obstacles))
        found.set(link.to, { steps: steps + 1, previous: cell });
  }
  return {
    cells: [...found.keys()].slice(1),
    steps: (cell) => found.get(cell)?.steps ?? UNREACHABLE,
    route(to) {
      if (!found.has(to)) return undefined;
      const route = [];
      for (let at = to; at !== from; at = found.get(at)?.previous ?? from) route.push(at);
      return route.reverse();
    },
  };
}

/** The cells entered on the way, ending with `to`. Undefined when there is no way or `to` is blocked. */
export function shortestRoute(grid: Grid, from: Cell, to: Cell, obstacles: Obstacles): Cell[] | undefined {
  return reach(grid, from, Infinity, obstacles).route(to);
}

/**
 * Steps to the nearest goal, up to `limit`. Goals never block. A blocked cell is `UNREACHABLE`,
 * but `stepsDown` still leads out of one, so figures may block each other.
 */
export function distanceField(
  grid: Grid,
  goals: Iterable<Cell>,
  obstacles: Obstacles,
  limit = Infinity,
): Field {
  const queue = [...goals];
  const { table, field } = startField(grid, queue);
  for (const cell of queue) {
    const steps = field(cell) + 1;
    if (steps > limit) break;
    for (const link of grid.steps(cell)) {
      if (table[link.to] !== UNREACHABLE || !isOpen(link, obstacles)) continue;
      table[link.to] = steps;
      queue.push(link.to);
    }
  }
  return field;
}

/**
 * As `distanceField`, where some steps are dearer, such as through a barricade. `cost` is a whole
 * number from 1, or `Infinity` for no way. It is asked about links that lead away from the goals:
 * a figure heading for a goal walks from `link.to` into `link.from`.
 */
export function costField(
  grid: Grid,
  goals: Iterable<Cell>,
  cost: (link: Link) => number,
  limit = Infinity,
): Field {
  const start = [...goals];
  const { table, field } = startField(grid, start);
  const byCost: (Cell[] | undefined)[] = [start];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const cell of byCost[spent] ?? []) {
      if (table[cell] !== spent) continue;
      for (const link of grid.steps(cell)) {
        if (field(link.to) <= spent + 1) continue;
        const total = spent + cost(link);
        if (total > limit || total >= field(link.to)) continue;
        table[link.to] = total;
        (byCost[total] ??= []).push(link.to);
      }
    }
  }
  return field;
}

/** The open steps that lead nearest to a goal, clockwise: several in a tie, none if no step gains. */
export function stepsDown(grid: Grid, from: Cell, field: Field, obstacles: Obstacles): Link[] {
  let best: Link[] = [];
  let least = field(from) - 1;
  for (const link of grid.steps(from)) {
    const distance = field(link.to);
    if (distance > least || !isOpen(link, obstacles)) continue;
    if (distance < least) best = [];
    least = distance;
    best.push(link);
  }
  return best;
}

function startField(grid: Grid, goals: readonly Cell[]): { table: Uint16Array; field: Field } {
  const table = new Uint16Array(grid.cells.length).fill(UNREACHABLE);
  for (const goal of goals) table[goal] = 0;
  return { table, field: (cell) => table[cell] ?? UNREACHABLE };
}
