import type { Game } from '../game.ts';
import { choicesIn, type Choice } from './choices.ts';
import { replay, type Log } from './replay.ts';
import type { Gamble } from './reviewer.ts';

export interface DatedGamble extends Gamble {
  readonly round: number;
}

/** Plain JSON with no words and no names. It holds states, so it stays as secret as they are. */
export interface Review<State = unknown> {
  readonly rounds: { readonly first: number; readonly last: number };
  /** In the order of happening. A sure thing is no gamble. */
  readonly gambles: readonly DatedGamble[];
  readonly choices: readonly Choice<State>[];
}

/** Null for a game that has no reviewer, or that today's rules do not play as it was logged. */
export function reviewOf<S, V, E>(game: Game<S, V, E>, log: Log<S>): Review<S> | null {
  const { reviewer } = game;
  const moves = replay(game, log);
  if (!reviewer || !moves) return null;
  const rounds = moves.map(({ before }) => reviewer.roundOf(before));
  const gambles = moves.flatMap((past) =>
    reviewer
      .gambles(past)
      .filter(({ chance }) => chance > 0 && chance < 1)
      .map((gamble) => ({ ...gamble, round: reviewer.roundOf(past.before) })),
  );
  return {
    rounds: { first: rounds[0] ?? 1, last: rounds.at(-1) ?? 1 },
    gambles,
    choices: choicesIn(game, reviewer, moves),
  };
}
