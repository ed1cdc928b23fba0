import { at } from '../../../engine/index.ts';
import type { Cell, Edge, Grid, Link } from '../../../grid/index.ts';
import { cellsIn, type Area } from './area.ts';
import { ROAD, type Block, type Division, type Lot, type Way } from './blocks.ts';
import type { Doorway, Patch } from './sketch.ts';

const RIVER_ROWS = 2;

/** A city while it is being built, always with the river in the south. */
export interface Draft {
  readonly grid: Grid;
  readonly river: Area;
  /** The road along the river. */
  readonly quay: Way;
  /** The quay first. */
  readonly ways: readonly Way[];
  readonly lots: readonly Lot[];
  readonly lotAt: readonly (Lot | undefined)[];
  /** By edge: the steps that it takes to cross, which is `Infinity` for a wall. */
  readonly crossings: number[];
  readonly doors: Map<Edge, Doorway>;
  readonly patches: Patch[];
  /** Cells that nobody can enter. */
  readonly closed: Set<Cell>;
  /** Cells that have a purpose, such as both sides of a door. */
  readonly taken: Set<Cell>;
}

/** All that lies north of the quay. */
export function landOf({ columns, rows }: Grid): Block {
  return { x: 0, y: 0, width: columns, height: rows - RIVER_ROWS - ROAD, fronts: [0, 0, ROAD, 0] };
}

export function draftOf(grid: Grid, { lots, ways }: Division): Draft {
  const { width, height } = landOf(grid);
  const quay: Way = { x: 0, y: height, width, height: ROAD, lanes: ROAD, runs: 'east' };
  const river = { x: 0, y: height + ROAD, width, height: RIVER_ROWS };
  const lotAt = Array<Lot | undefined>(grid.cells.length).fill(undefined);
  for (const lot of lots) for (const cell of cellsIn(grid, lot.block)) lotAt[cell] = lot;
  return {
    grid,
    river,
    quay,
    ways: [quay, ...ways],
    lots,
    lotAt,
    crossings: grid.edges.map((edge) => {
      const [a, b] = grid.cellsOf(edge);
      return lotAt[a] === lotAt[b] ? 1 : Infinity;
    }),
    doors: new Map(),
    patches: [],
    closed: new Set(cellsIn(grid, river)),
    taken: new Set(),
  };
}

export function stepCostIn({ crossings, closed }: Draft): (link: Link) => number {
  return ({ edge, to }) => (closed.has(to) ? Infinity : at(crossings, edge));
}

/** Returns the patch's cells. */
export function lay(draft: Draft, mark: Patch['mark'], area: Area): Cell[] {
  const cells = cellsIn(draft.grid, area);
  draft.patches.push({ ...area, mark });
  for (const cell of cells) {
    draft.taken.add(cell);
    if (mark === '#') draft.closed.add(cell);
    else draft.closed.delete(cell);
  }
  return cells;
}

export function lotOf({ lots }: Draft, building: number): Lot {
  return at(
    lots,
    lots.findIndex(({ need }) => need.building === building),
  );
}
