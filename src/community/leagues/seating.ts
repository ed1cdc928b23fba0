import { at, bestOf, shuffled, sumOf, type Random } from '../../engine/index.ts';

/** Entrants' numbers, in order of play. */
export type Table = readonly number[];

/** Meeting someone again weighs as much as this many more games in the first seat. */
const REPEAT_COST = 3;

/** Fresh shuffles to search from, for a field of ten. A larger one finds a good seating in fewer. */
const ATTEMPTS = 40;

/** How many people sit at each table: `size` where it divides, and otherwise as evenly as can be. */
export function tableSizes(count: number, size: number, most: number): number[] {
  const tables = Math.max(
    Math.ceil(count / most),
    Math.min(Math.round(count / size), Math.floor(count / 2)),
    1,
  );
  const wanted = size === 1 ? count : tables;
  return Array.from({ length: wanted }, (_, index) => Math.floor((count + wanted - 1 - index) / wanted));
}

interface History {
  met(one: number, other: number): number;
  /** Games in the first seat, which moves first or plays alone against the rest. */
  led(entrant: number): number;
  /** The sum of their seats, each from -1 for the first to 1 for the last. */
  lateness(entrant: number): number;
}

function historyOf(past: readonly Table[]): History {
  const met = new Map<number, Map<number, number>>();
  const [led, lateness] = [new Map<number, number>(), new Map<number, number>()];
  const add = (counts: Map<number, number>, key: number, more: number): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + more);
  for (const table of past) {
    for (const [seat, entrant] of table.entries()) {
      const theirs = met.get(entrant) ?? new Map<number, number>();
      met.set(entrant, theirs);
      for (const other of table) if (other !== entrant) add(theirs, other, 1);
      if (seat === 0) add(led, entrant, 1);
      if (table.length > 1) add(lateness, entrant, (2 * seat) / (table.length - 1) - 1);
    }
  }
  return {
    met: (one, other) => met.get(one)?.get(other) ?? 0,
    led: (entrant) => led.get(entrant) ?? 0,
    lateness: (entrant) => lateness.get(entrant) ?? 0,
  };
}

/** Squares, so that a third meeting is worse than two second ones. */
function costOf(table: Table, history: History): number {
  const repeats = sumOf(table, (one) => sumOf(table, (other) => history.met(one, other) ** 2)) / 2;
  return REPEAT_COST * repeats + Math.min(...table.map((one) => history.led(one)));
}

/** Swaps people between two tables wherever that lowers their cost, and says whether it did. */
function trade(one: number[], other: number[], history: History): boolean {
  const cost = (): number => costOf(one, history) + costOf(other, history);
  const before = cost();
  let least = before;
  for (let here = 0; here < one.length && least > 0; here++) {
    for (let there = 0; there < other.length; there++) {
      const swap = (): unknown => ([one[here], other[there]] = [at(other, there), at(one, here)]);
      swap();
      const after = cost();
      if (after < least) least = after;
      else swap();
    }
  }
  return least < before;
}

function search(entrants: number[], sizes: readonly number[], history: History): Table[] {
  const tables = sizes.map((size) => entrants.splice(0, size));
  for (let better = true; better;) {
    better = false;
    for (const [index, one] of tables.entries())
      for (const other of tables.slice(index + 1)) better = trade(one, other, history) || better;
  }
  return tables;
}

function inOrderOfPlay(table: Table, history: History): Table {
  const byLateness = table.toSorted((a, b) => history.lateness(b) - history.lateness(a));
  const first = bestOf(byLateness, (one) => -history.led(one));
  return byLateness.sort((a, b) => Number(b === first) - Number(a === first));
}

/** Seats a round so that, as far as a search can find, people meet new opponents and take turns in the first seat. */
export function seatRound(
  entrants: readonly number[],
  sizes: readonly number[],
  past: readonly Table[],
  random: Random,
): Table[] {
  const history = historyOf(past);
  const attempts = Array.from(
    { length: Math.ceil(ATTEMPTS * Math.min(1, (10 / entrants.length) ** 2)) },
    () => search(shuffled(random, entrants), sizes, history),
  );
  const best = bestOf(attempts, (tables) => -sumOf(tables, (table) => costOf(table, history))) ?? [];
  return best.map((table) => inOrderOfPlay(table, history));
}
