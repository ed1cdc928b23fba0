import type { Game, Setup } from './game.ts';
import { candidates } from './moves.ts';
import { createReferee } from './play.ts';
import { pick, quickRandom } from './random.ts';
import type { Seat } from './seat.ts';

export type Player = 'computer' | 'random';

export interface Playout<State> {
  readonly state: State;
  readonly moves: number;
  readonly turns: number;
  /** Times the game passed from one seat to another. */
  readonly handOffs: number;
  /** Times the game stood still for people. All who are awaited at once count as one wait. */
  readonly waits: number;
}

const MOVE_LIMIT = 100_000;

/** Plays one whole game at speed: the state is changed in place and no events are kept. */
export function playout<S, V, E>(
  game: Game<S, V, E>,
  setup: Setup,
  seed: number,
  playerAt: (seat: Seat, state: S) => Player,
): Playout<S> {
  const dice = quickRandom(seed * 2);
  const playerRandom = quickRandom(seed * 2 + 1);
  const { referee, effects } = createReferee<E>(dice);
  const state = game.setup(setup, referee);
  const tally = { moves: 0, turns: 0, handOffs: 0, waits: 0 };
  let lastMover: Seat | undefined;

  const moveFor = (seat: Seat): void => {
    const moves = candidates(game, state, seat, 'no shortcuts');
    if (moves.length === 0) throw new Error(`Seat ${seat} is awaited with no legal move (seed ${seed})`);
    if (++tally.moves > MOVE_LIMIT) throw new Error(`No end after ${MOVE_LIMIT} moves (seed ${seed})`);
    const wanted =
      playerAt(seat, state) === 'random'
        ? pick(playerRandom, moves)
        : game.computer(game.view(state, seat), moves, playerRandom);
    const move = moves.find(({ text }) => text === wanted.text);
    if (!move) throw new Error(`The computer chose "${wanted.text}", which is not legal (seed ${seed})`);
    effects.events.length = effects.looks.length = 0;
    move.rule.apply(state, seat, move.choice, referee);
    if (effects.turnEnded) tally.turns += 1;
    effects.turnEnded = false;
    if (lastMover !== undefined && lastMover !== seat) tally.handOffs += 1;
    lastMover = seat;
  };

  effects.turnEnded = false;
  for (let waits = game.waiting(state); waits.length > 0; waits = game.waiting(state)) {
    tally.waits += 1;
    for (const { seat } of [...waits]) {
      while (game.waiting(state).some((wait) => wait.seat === seat)) moveFor(seat);
    }
  }
  return { state, ...tally };
}
