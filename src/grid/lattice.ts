export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * A tiling, stretched so that every centre and corner has whole coordinates. Stretching keeps
 * straight lines straight, so whether a line meets a corner is decided exactly, with no rounding.
 */
export interface Lattice {
  /** From a cell's centre, clockwise. Side `i` runs from corner `i` to the next. */
  readonly corners: readonly Point[];
  /** From a cell's centre to those that meet it at a corner only. */
  readonly diagonals: readonly Point[];
  /** What undoes the stretch, leaving a cell one unit wide. */
  readonly scale: Point;
  centre(column: number, row: number): Point;
  /** Between two centres that lie this far apart, in cells. */
  distance(x: number, y: number): number;
}

export interface Side {
  readonly index: number;
  readonly start: Point;
  readonly end: Point;
  /** To the centre of the cell beyond this side. */
  readonly across: Point;
}

/** A list of sides to cross, one after another. */
export type Way = readonly number[];

/** A stretch of a line: one way, or two where the line meets a corner and may pass either side. */
export type Stretch = readonly Way[];

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function sidesOf({ corners }: Lattice): readonly Side[] {
  return corners.map((start, index) => {
    const end = corners[(index + 1) % corners.length] ?? start;
    return { index, start, end, across: plus(start, end) };
  });
}

/** The straight line from the centre at the origin to the centre at `goal`. */
export function traceLine(sides: readonly Side[], goal: Point): readonly Stretch[] {
  const left = crossings(sides, goal, 1);
  const right = crossings(sides, goal, -1);
  const stretches: Stretch[] = [];
  let leftDone = 0;
  let rightDone = 0;
  left.forEach(({ into }, leftAt) => {
    const rightAt = right.findIndex((other) => other.into.x === into.x && other.into.y === into.y);
    if (rightAt < 0) return;
    const one = left.slice(leftDone, leftAt + 1).map(({ side }) => side);
    const other = right.slice(rightDone, rightAt + 1).map(({ side }) => side);
    stretches.push(one.length + other.length === 2 ? [one] : [one, other]);
    leftDone = leftAt + 1;
    rightDone = rightAt + 1;
  });
  return stretches;
}

/** Follows the line, counting any corner that lies exactly on it as being on the `lean` side. */
function crossings(sides: readonly Side[], goal: Point, lean: 1 | -1): { side: number; into: Point }[] {
  const hand = ({ x, y }: Point): number => goal.x * y - goal.y * x || lean;
  const path = [];
  for (let at: Point = { x: 0, y: 0 }; at.x !== goal.x || at.y !== goal.y;) {
    const exit = sides.find(({ start, end }) => hand(plus(at, start)) < 0 && hand(plus(at, end)) > 0);
    if (!exit) throw new RangeError('A line must end at the centre of a cell.');
    at = plus(at, exit.across);
    path.push({ side: exit.index, into: at });
  }
  return path;
}
