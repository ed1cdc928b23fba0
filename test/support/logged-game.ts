import { createHash } from 'node:crypto';
import type { Game, Setup } from '../../src/engine/index.ts';
import { candidates, legalMoves } from '../../src/engine/moves.ts';
import { begin, play } from '../../src/engine/play.ts';
import { pick, quickRandom, secureRandom } from '../../src/engine/random.ts';
import type { Log, LoggedMove } from '../../src/engine/review/replay.ts';

/**
 * A whole game as the bot would log it, with each seat as one person. They play as the computer does, but one move in
 * `slip` is any legal one, shortcuts included.
 */
export function loggedGame(game: Game, setup: Setup, number: number, slip = Infinity): Log {
  const seed = createHash('sha256').update(`logged ${number}`).digest('hex');
  const [random, whim] = [secureRandom(seed), quickRandom(number)];
  const moves: LoggedMove[] = [];
  let { state } = begin(game, setup, random);
  for (let [wait] = game.waiting(state); wait; [wait] = game.waiting(state)) {
    const { seat } = wait;
    const { text } =
      slip < Infinity && whim.below(slip) === 0
        ? pick(whim, candidates(game, state, seat))
        : game.computer(game.view(state, seat), legalMoves(game, state, seat), whim);
    const played = play(game, state, { seat, text, random });
    if (!played.ok) throw new Error(`"${text}" was refused`);
    moves.push({ seat, text: played.move, events: played.step.events, by: seat });
    state = played.step.state;
  }
  return { seed, start: { setup }, moves };
}
