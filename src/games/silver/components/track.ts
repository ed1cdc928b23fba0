export interface Track {
  /** Rounds count from 0. After this one, a No Time card is turned at the end of each. */
  readonly last: number;
  readonly startLevel: number;
  /** Added to everyone's stamina, so that the exits stay in reach. */
  readonly stamina: number;
  /** On reaching each: a new infection level, an Event, and everyone shows an Infection card. */
  readonly marks: readonly { readonly round: number; readonly level: number }[];
}

const PRINTED: Track = {
  last: 30,
  startLevel: 0,
  stamina: 0,
  marks: [
    { round: 5, level: 0.5 },
    { round: 10, level: 1 },
    { round: 15, level: 2 },
    { round: 20, level: 2.5 },
    { round: 25, level: 3 },
  ],
};

const SHORT: Track = {
  last: 9,
  startLevel: 0,
  stamina: 2,
  marks: [
    { round: 3, level: 0.5 },
    { round: 6, level: 1 },
    { round: 9, level: 2 },
  ],
};

export function trackOf({ short }: { readonly short: boolean }): Track {
  return short ? SHORT : PRINTED;
}

export const NO_TIME_CARDS = ['approaching', 'bombs'] as const;
export type NoTimeCard = (typeof NO_TIME_CARDS)[number];
export const NO_TIME_DECK: readonly NoTimeCard[] = [...Array<NoTimeCard>(5).fill('approaching'), 'bombs'];
