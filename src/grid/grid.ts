import { cellName, tidyCellName, type Cell, type Edge } from './cells.ts';
import { compassOf, type Compass } from './compass.ts';
import { plus, sidesOf, traceLine, type Lattice, type Point, type Side, type Stretch } from './lattice.ts';

export type { Point };

export type Shape = 'square' | 'hex';

/** One step out of a cell. */
export interface Link {
  readonly from: Cell;
  readonly to: Cell;
  readonly edge: Edge;
  /** Which side of `from` it crosses, clockwise from north (on hexes, from north-east). */
  readonly side: number;
}

export interface Grid {
  readonly shape: Shape;
  readonly columns: number;
  readonly rows: number;
  /** In reading order; a cell is its own index here. */
  readonly cells: readonly Cell[];
  /** An edge is its own index here. */
  readonly edges: readonly Edge[];
  readonly isCell: (value: unknown) => value is Cell;
  readonly isEdge: (value: unknown) => value is Edge;

  /** Columns and rows count from 0. Undefined off the board. */
  readonly at: (column: number, row: number) => Cell | undefined;
  readonly column: (cell: Cell) => number;
  readonly row: (cell: Cell) => number;
  /** Such as "H12". */
  readonly name: (cell: Cell) => string;
  /** Reads what a player typed. Undefined unless it names a cell of this board. */
  readonly parse: (text: string) => Cell | undefined;
  /** For names in components and tests: throws where `parse` would give undefined. */
  readonly cell: (name: string) => Cell;

  /** To the 4 or 6 cells that share an edge, clockwise. */
  readonly steps: (cell: Cell) => readonly Link[];
  /** The step across one side, for pushes and straight runs. Undefined at the rim. */
  readonly step: (cell: Cell, side: number) => Link | undefined;
  /** The 8 or 6 cells that share an edge or a corner. */
  readonly touching: (cell: Cell) => readonly Cell[];
  /** Ignores obstacles. Every touching cell is at 1. */
  readonly distance: (from: Cell, to: Cell) => number;
  /** Every cell at `radius` or nearer, the centre included, in reading order. */
  readonly within: (centre: Cell, radius: number) => Cell[];
  /** Undefined from a cell to itself. */
  readonly direction: (from: Cell, to: Cell) => Compass | undefined;
  /** The sides that the straight line between two centres crosses. `canSee` reads it. */
  readonly line: (from: Cell, to: Cell) => readonly Stretch[];

  readonly edgeBetween: (a: Cell, b: Cell) => Edge | undefined;
  /** The two cells that an edge parts, in reading order. */
  readonly cellsOf: (edge: Edge) => readonly [Cell, Cell];

  /** For drawing, a cell is one unit wide and the board's top left is 0, 0. */
  readonly width: number;
  readonly height: number;
  readonly centre: (cell: Cell) => Point;
  /** Clockwise; side `i` runs from corner `i` to the next. */
  readonly corners: (cell: Cell) => readonly Point[];
  readonly ends: (edge: Edge) => readonly [Point, Point];
}

interface Site {
  readonly cell: Cell;
  readonly name: string;
  readonly point: Point;
  readonly bySide: (Link | undefined)[];
  readonly steps: Link[];
  readonly touching: Cell[];
}

interface Border {
  readonly cells: readonly [Cell, Cell];
  readonly ends: readonly [Point, Point];
}

export function buildGrid(shape: Shape, lattice: Lattice, columns: number, rows: number): Grid {
  if (![columns, rows].every((count) => Number.isInteger(count) && count > 0))
    throw new RangeError(
      `A grid needs whole columns and rows, at least one of each, not ${columns} by ${rows}.`,
    );

  const sides = sidesOf(lattice);
  const sites = layOut(lattice, columns, rows);
  const borders = join(sites, sides, lattice.diagonals);
  const cells = sites.map(({ cell }) => cell);
  const byName = new Map(sites.map(({ name, cell }) => [name, cell]));
  // Keyed by offset, so it never outgrows a few entries per cell.
  const lines = new Map<number, readonly Stretch[]>();

  const site = (cell: Cell): Site => sites[cell] ?? missing(`cell ${cell}`);
  const border = (edge: Edge): Border => borders[edge] ?? missing(`edge ${edge}`);
  const drawn = ({ x, y }: Point): Point => ({ x: x * lattice.scale.x, y: y * lattice.scale.y });
  const centre = (cell: Cell): Point => drawn(site(cell).point);
  const corners = (cell: Cell): Point[] =>
    lattice.corners.map((corner) => drawn(plus(site(cell).point, corner)));
  const parse = (text: string): Cell | undefined => byName.get(tidyCellName(text));
  const distance = (from: Cell, to: Cell): number => {
    const a = site(from).point;
    const b = site(to).point;
    return lattice.distance(b.x - a.x, b.y - a.y);
  };
  const outline = cells.flatMap(corners);

  return {
    shape,
    columns,
    rows,
    cells,
    edges: borders.map((_, index) => index as Edge),
    isCell: (value): value is Cell => typeof value === 'number' && value in sites,
    isEdge: (value): value is Edge => typeof value === 'number' && value in borders,
    at: (column, row) => (column >= 0 && column < columns ? cells[row * columns + column] : undefined),
    column: (cell) => cell % columns,
    row: (cell) => Math.floor(cell / columns),
    name: (cell) => site(cell).name,
    parse,
    cell: (name) => parse(name) ?? missing(`cell ${name}`),
    steps: (cell) => site(cell).steps,
    step: (cell, side) => site(cell).bySide[side],
    touching: (cell) => site(cell).touching,
    distance,
    within: (middle, radius) => cells.filter((cell) => distance(middle, cell) <= radius),
    direction: (from, to) => compassOf(centre(to).x - centre(from).x, centre(to).y - centre(from).y),
    line(from, to) {
      const x = site(to).point.x - site(from).point.x;
      const y = site(to).point.y - site(from).point.y;
      const key = y * 4 * columns + x;
      let line = lines.get(key);
      if (!line) lines.set(key, (line = traceLine(sides, { x, y })));
      return line;
    },
    edgeBetween: (a, b) => site(a).steps.find(({ to }) => to === b)?.edge,
    cellsOf: (edge) => border(edge).cells,
    width: outline.reduce((most, { x }) => Math.max(most, x), 0),
    height: outline.reduce((most, { y }) => Math.max(most, y), 0),
    centre,
    corners,
    ends: (edge) => [drawn(border(edge).ends[0]), drawn(border(edge).ends[1])],
  };
}

function layOut(lattice: Lattice, columns: number, rows: number): Site[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const column = index % columns;
    const row = Math.floor(index / columns);
    const point = lattice.centre(column, row);
    return { cell: index as Cell, name: cellName(column, row), point, bySide: [], steps: [], touching: [] };
  });
}

/** Fills in each site's neighbours, numbering the edges as it first meets them. */
function join(sites: readonly Site[], sides: readonly Side[], diagonals: readonly Point[]): Border[] {
  const key = ({ x, y }: Point): string => `${x},${y}`;
  const byPoint = new Map(sites.map((site) => [key(site.point), site]));
  const borders: Border[] = [];
  for (const { cell, point, bySide, steps, touching } of sites) {
    for (const { index, start, end, across } of sides) {
      const other = byPoint.get(key(plus(point, across)));
      if (!other) {
        bySide.push(undefined);
        continue;
      }
      const back = other.steps.find(({ to }) => to === cell);
      const link = { from: cell, to: other.cell, edge: back?.edge ?? (borders.length as Edge), side: index };
      if (!back) borders.push({ cells: [cell, other.cell], ends: [plus(point, start), plus(point, end)] });
      bySide.push(link);
      steps.push(link);
      touching.push(other.cell);
    }
    touching.push(...diagonals.flatMap((offset) => byPoint.get(key(plus(point, offset)))?.cell ?? []));
  }
  return borders;
}

function missing(what: string): never {
  throw new RangeError(`This grid has no ${what}.`);
}
