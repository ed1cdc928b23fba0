import { createHash } from 'node:crypto';
import type { Baseline, Game, Strategy } from './game.ts';
import { pick } from './random.ts';

export const BEST = 'computer';

/** Every way in which a game can play itself, by name. */
export function strategiesOf<S, V, E>(game: Game<S, V, E>): Map<string, Baseline<V>> {
  return new Map<string, Baseline<V>>([
    [BEST, { summary: 'the best level', play: (view, moves, random) => game.computer(view, moves, random) }],
    ...Object.entries({ ...game.levels, ...game.baselines }),
    ['random', { summary: 'any legal move', play: (_, moves, random) => pick(random, moves) }],
  ]);
}

export function strategyOf<S, V, E>(game: Game<S, V, E>, name: string): Strategy<V> {
  const strategy = strategiesOf(game).get(name);
  if (!strategy) throw new Error(`${game.id} has no strategy called ${name}`);
  return (view, moves, random) => strategy.play(view, moves, random);
}

/** For a computer's own luck in a live game. It tells nothing of `seed`. */
export function steadySeed(seed: string): number {
  return createHash('sha256').update(`computer ${seed}`).digest().readUInt32BE();
}
