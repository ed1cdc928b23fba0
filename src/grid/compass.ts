const POINTS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
] as const;

export type Compass = (typeof POINTS)[number];

/** The nearest of the eight points. South is down the page. */
export function compassOf(east: number, south: number): Compass | undefined {
  if (east === 0 && south === 0) return undefined;
  return POINTS.at(Math.round(Math.atan2(south, east) / (Math.PI / 4)));
}
