import { createHash } from 'node:crypto';
import type { Game, Setup } from '../src/engine/index.ts';
import { legalMoves } from '../src/engine/moves.ts';
import { begin, play, type Step } from '../src/engine/play.ts';
import { quickRandom, secureRandom } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';

export const PLAYERS = 4;

/** A whole game between computer players. */
export interface PlayedGame {
  game: Game;
  seed: string;
  moves: { seat: number; text: string; step: Step<unknown, unknown> }[];
}

export function usualSetup(game: Game): Setup {
  return setupFor(game, game.variants[0].id, PLAYERS);
}

/** Uses a live game's dice, so that a table with this seed takes the same moves. */
export function playGame(game: Game, number: number): PlayedGame {
  const seed = createHash('sha256').update(`${game.id} ${number}`).digest('hex');
  const random = secureRandom(seed);
  const playerRandom = quickRandom(number);
  const moves: PlayedGame['moves'] = [];
  let { state } = begin(game, usualSetup(game), random);
  for (let [wait] = game.waiting(state); wait; [wait] = game.waiting(state)) {
    const { seat } = wait;
    const { text } = game.computer(game.view(state, seat), legalMoves(game, state, seat), playerRandom);
    const played = play(game, state, { seat, text, random });
    if (played.ok === false) throw new Error(`${game.id} refused its own computer: ${played.reason.id}`);
    moves.push({ seat, text, step: played.step });
    ({ state } = played.step);
  }
  return { game, seed, moves };
}

const NAMES = ['Ann', 'Benedict', 'Cat', 'Devika', 'Eve', 'Fay', 'Gus', 'Hana', 'Imogen', 'Jo', 'Kwame'];

/** No two players share a name, so no two tables share a picture. */
export function nameFor(player: number): string {
  return `${NAMES[player % NAMES.length]}${player}`;
}
