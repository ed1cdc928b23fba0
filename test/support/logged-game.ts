import { createHash } from 'node:crypto';
import type { Game, Setup } from '../../src/engine/index.ts';
import { candidates, legalMoves } from '../../src/engine/moves.ts';
import { begin, play } from '../../src/engine/play.ts';
import { pick, quickRandom, secureRandom, type Random } from '../../src/engine/random.ts';
import type { Log, LoggedMove } from '../../src/engine/review/replay.ts';

/** The computer's move, but one time in `slip` any legal one, shortcuts included. */
export function carelessMove(game: Game, state: unknown, seat: number, whim: Random, slip: number): string {
  return slip < Infinity && whim.below(slip) === 0
    ? pick(whim, candidates(game, state, seat)).text
    : game.computer(game.view(state, seat), legalMoves(game, state, seat), whim).text;
}

/** A whole game of such moves as the bot would log it, with each seat as one person. */
export function loggedGame(game: Game, setup: Setup, number: number, slip = Infinity): Log {
  const seed = createHash('sha256').update(`logged ${number}`).digest('hex');
  const [random, whim] = [secureRandom(seed), quickRandom(number)];
  const moves: LoggedMove[] = [];
  let { state } = begin(game, setup, random);
  for (let [wait] = game.waiting(state); wait; [wait] = game.waiting(state)) {
    const { seat } = wait;
    const text = carelessMove(game, state, seat, whim, slip);
    const played = play(game, state, { seat, text, random });
    if (!played.ok) throw new Error(`"${text}" was refused`);
    moves.push({ seat, text: played.move, events: played.step.events, by: seat });
    state = played.step.state;
  }
  return { seed, start: { setup }, moves };
}
