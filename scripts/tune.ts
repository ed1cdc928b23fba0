/**
 * Tunes a computer player's weights by self-play, for each game's own `tune-*.ts`.
 *
 * The method is SPSA: nudge every weight up or down at random, play one seed with the nudge and with its opposite,
 * and lean towards whichever did better. One pair says almost nothing, but it says it about all the weights at once.
 */
import { quickRandom } from '../src/engine/random.ts';

/** Seeds from here on are kept for measuring. */
const FIRST_UNSEEN_SEED = 100_000;
const REPORTS = 10;

export interface Tuning<Name extends string> {
  readonly weights: Readonly<Record<Name, number>>;
  /** Plays one game and says how well it went, from about 0 to 1. Credit for a near miss makes tuning quicker. */
  readonly play: (weights: Record<Name, number>, seed: number) => number;
  /** Twice as many games are played. */
  readonly pairs: number;
  readonly firstSeed?: number;
  /** How far each weight is nudged, as a share of itself, where that is not 0.3. With 0 it is left alone. */
  readonly nudges?: Partial<Record<Name, number>>;
  /** The share of its nudge that a weight moves when one of a pair wins and the other loses. */
  readonly rate?: number;
}

/** Weights are scaled, so each keeps its sign and a zero stays zero. Gives their average over the last third. */
export function tune<Name extends string>(tuning: Tuning<Name>): Record<Name, number> {
  const { weights, play, pairs, firstSeed = 1, nudges, rate = 0.03 } = tuning;
  if (firstSeed + pairs > FIRST_UNSEEN_SEED) throw new RangeError(`Tune on seeds below ${FIRST_UNSEEN_SEED}`);
  const names = Object.keys(weights) as Name[];
  const scaled = (logs: readonly number[]) =>
    Object.fromEntries(
      names.map((name, index) => [name, Number((weights[name] * Math.exp(logs[index])).toPrecision(3))]),
    ) as Record<Name, number>;

  const random = quickRandom(firstSeed);
  const [stretch, averaged] = [Math.ceil(pairs / REPORTS), Math.ceil(pairs / 3)];
  let logs = names.map(() => 0);
  let mean = logs;
  let recent = 0;
  for (let pair = 1; pair <= pairs; pair++) {
    const nudge = names.map((name) => (nudges?.[name] ?? 0.3) * (random.below(2) * 2 - 1));
    const along = (share: number) => logs.map((log, index) => log + share * nudge[index]);
    const [up, down] = [1, -1].map((way) => play(scaled(along(way)), firstSeed + pair - 1));
    logs = along(rate * (up - down));
    if (pair > pairs - averaged) mean = mean.map((sum, index) => sum + logs[index] / averaged);
    recent += (up + down) / 2;
    if (pair % stretch > 0) continue;
    console.error(`${pair} pairs: ${(recent / stretch).toFixed(3)} ${JSON.stringify(scaled(logs))}`);
    recent = 0;
  }
  return scaled(mean);
}
