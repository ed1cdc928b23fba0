import { sumOf } from '../../../engine/index.ts';
import { distanceField, NO_OBSTACLES, type Field } from '../../../grid/index.ts';
import type { Estate, Place } from '../pack/index.ts';

/** In steps. An errand is the walk from the start to one search place, and on to the car. */
export interface Journeys {
  readonly toCar: number;
  /** The outward halves of all the errands. */
  readonly outward: number;
  readonly allErrands: number;
  readonly longestErrand: number;
}

/** As shares of the drawn house's figures: how far the errands may differ, and the nearest that the car may be. */
const LEEWAY = { allErrands: 0.1, longestErrand: 0.15 };
const NEAREST_CAR = 0.75;
/** The way out is a race with the horde for each place, so it may be only this much longer. */
const LONGEST_OUTWARD = 1.05;

export function journeysOf({ paths, starts, sites, car }: Estate): Journeys {
  const fromStart = distanceField(paths, starts, NO_OBSTACLES);
  const fromCar = distanceField(paths, car.posts, NO_OBSTACLES);
  const steps = (field: Field, { posts }: Place): number => Math.min(...posts.map(field));
  const errands = sites.map((site) => steps(fromStart, site) + steps(fromCar, site));
  return {
    toCar: steps(fromStart, car),
    outward: sumOf(sites, (site) => steps(fromStart, site)),
    allErrands: sumOf(errands, (errand) => errand),
    longestErrand: Math.max(...errands),
  };
}

export function areAlike(built: Journeys, drawn: Journeys): boolean {
  const isClose = (key: keyof typeof LEEWAY): boolean => Math.abs(built[key] / drawn[key] - 1) <= LEEWAY[key];
  return (
    built.toCar >= NEAREST_CAR * drawn.toCar &&
    built.outward <= LONGEST_OUTWARD * drawn.outward &&
    isClose('allErrands') &&
    isClose('longestErrand')
  );
}
