import { MINUTE } from '../../matches/index.ts';

/** How long the connection waits, in real milliseconds. */
export interface Waits {
  /** Before each try in a row. The last is repeated. */
  readonly gaps: readonly number[];
  /** A shard that has stayed up for this long starts again from the first gap. */
  readonly steady: number;
  /** Discord asks for a reconnection every few hours, so a shard is no trouble until it is down for this long. */
  readonly grace: number;
  /** A shard that is down for this long stops the bot, for its supervisor to start afresh. */
  readonly offline: number;
  /** Between two checks that Discord takes requests. */
  readonly check: number;
  /** Between two new sessions, where several processes run the shards. */
  readonly identify: number;
}

export const WAITS: Waits = {
  gaps: [0, 1000, 5000, 20_000, MINUTE, 2 * MINUTE],
  steady: 10 * MINUTE,
  grace: 10_000,
  offline: 5 * MINUTE,
  check: MINUTE,
  identify: 5500,
};

export function gapAfter({ gaps }: Waits, tries: number): number {
  return gaps[Math.min(tries, gaps.length - 1)] ?? 0;
}
