import { at, sumOf } from '../../../engine/index.ts';
import { costField, type Cell, type Field, type Grid, type Link } from '../../../grid/index.ts';
import { EXITS, type City, type Exit, type Mission, type Pack } from '../pack/index.ts';

/** A number is a building. */
export type Stop = 'start' | Exit | number;

/** The same list of cells must come back for a stop until it moves. */
export type Whereabouts = (stop: Stop) => readonly Cell[];

export interface Journey {
  readonly stops: readonly Stop[];
  /** In the drawn city. */
  readonly steps: number;
  /** A mission is won this way. The rest lead from the start to a named building. */
  readonly wins: boolean;
}

export type Measure = (stops: readonly Stop[]) => number;

/** In steps, each way. Few would break into a building only to cut a corner. */
export const DOOR = 4;

/** Counts the steps of the easiest walk by some stops, with every site clear. */
export function measureOf(grid: Grid, cost: (link: Link) => number, cellsAt: Whereabouts): Measure {
  const fields = new Map<readonly Cell[], Field>();
  const between = (one: Stop, other: Stop): number => {
    // Buildings move about, so a field from anything else is of use for longer.
    const [from, to] =
      typeof one === 'number' ? [cellsAt(other), cellsAt(one)] : [cellsAt(one), cellsAt(other)];
    const field = fields.get(from) ?? costField(grid, from, cost);
    fields.set(from, field);
    let least = Infinity;
    for (const cell of to) least = Math.min(least, field(cell));
    return least;
  };
  return (stops) => {
    let steps = 0;
    for (let leg = 1; leg < stops.length; leg++) steps += between(at(stops, leg - 1), at(stops, leg));
    return steps;
  };
}

function waysToWin({ city, specials, exitCards }: Pack, { start, special, faceUp }: Mission): Stop[][] {
  const origins: Stop[] =
    start.kind === 'buildings'
      ? start.buildings.map((key) => city.building(key).id)
      : [start.kind === 'streets' ? 'start' : 'heliport'];
  const errand = special === undefined ? [] : [city.building(specials.get(special).building).id];
  const open = EXITS.filter((exit) => faceUp[exit] === undefined || exitCards.get(faceUp[exit]).seats > 0);
  return origins.flatMap((origin) => open.map((exit) => [origin, ...errand, exit]));
}

function measureCity(city: City): Measure {
  const cost = ({ edge, to }: Link): number => {
    if (city.isWall(edge) || city.terrain(to) === 'blocked' || city.terrain(to) === 'water') return Infinity;
    return city.doorOn(edge) ? DOOR : 1;
  };
  return measureOf(city.grid, cost, (stop) => {
    if (typeof stop === 'number') return at(city.buildings, stop).cells;
    return stop === 'start' ? city.starts : city.exits[stop];
  });
}

/** The walks that decide how hard a city is. The first lead from the start to each of `EXITS`. */
export function journeysOf(pack: Pack): Journey[] {
  const measure = measureCity(pack.city);
  const escapes = EXITS.map((exit): Stop[] => ['start', exit]);
  const ways = [...escapes, ...pack.missions.all.flatMap((mission) => waysToWin(pack, mission))];
  const errands = pack.city.landmarks.map(({ id }): Stop[] => ['start', id]);
  return [
    ...[...new Map(ways.map((stops) => [stops.join(), stops])).values()].map((stops) => ({
      stops,
      wins: true,
    })),
    ...errands.map((stops) => ({ stops, wins: false })),
  ].map((journey) => ({ ...journey, steps: measure(journey.stops) }));
}

/** An errand counts for little, or every city would have each shop in the same place. */
const ERRAND_WEIGHT = 0.05;

/** How unlike the drawn city's these journeys are, for comparing two drafts. */
export function unlikeness(journeys: readonly Journey[], measure: Measure): number {
  return sumOf(
    journeys,
    ({ stops, steps, wins }) => (measure(stops) - steps) ** 2 * (wins ? 1 : ERRAND_WEIGHT),
  );
}

/** Whether each way to win is within this share of its length in the drawn city. */
export function areAlike(journeys: readonly Journey[], measure: Measure, slack: number): boolean {
  return journeys.every(
    ({ stops, steps, wins }) => !wins || Math.abs(measure(stops) - steps) <= slack * steps,
  );
}
