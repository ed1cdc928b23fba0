import type { Game, Setup, Strategy } from './game.ts';
import { candidates } from './moves.ts';
import { createReferee } from './play.ts';
import { pick, quickRandom } from './random.ts';
import type { Seat } from './seat.ts';
import { strategyOf } from './strategies.ts';

/** The name of a strategy. */
export type Player = string;

export interface Playout<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The verbs that anyone used. */
  readonly verbs: ReadonlySet<string>;
  readonly moves: number;
  readonly turns: number;
  /** Times the game passed from one seat to another. */
  readonly handOffs: number;
  /** Times the game stood still for people. All who are awaited at once count as one wait. */
  readonly waits: number;
}

const MOVE_LIMIT = 100_000;

/** Plays one whole game at speed: the state is changed in place. */
export function playout<S, V, E>(
  game: Game<S, V, E>,
  setup: Setup,
  seed: number,
  playerAt: (seat: Seat, state: S) => Player,
): Playout<S, E> {
  const dice = quickRandom(seed * 2);
  const playerRandom = quickRandom(seed * 2 + 1);
  const { referee, effects } = createReferee<E>(dice);
  const state = game.setup(setup, referee);
  const tally = { moves: 0, turns: 0, handOffs: 0, waits: 0 };
  const verbs = new Set<string>();
  const strategies = new Map<Player, Strategy<V>>();
  let lastMover: Seat | undefined;

  const moveFor = (seat: Seat): void => {
    const moves = candidates(game, state, seat, 'no shortcuts');
    if (moves.length === 0) throw new Error(`Seat ${seat} is awaited with no legal move (seed ${seed})`);
    if (++tally.moves > MOVE_LIMIT) throw new Error(`No end after ${MOVE_LIMIT} moves (seed ${seed})`);
    const player = playerAt(seat, state);
    const strategy = strategies.get(player) ?? strategyOf(game, player);
    strategies.set(player, strategy);
    // Random play needs no view, which would take most of its time.
    const wanted =
      player === 'random' ? pick(playerRandom, moves) : strategy(game.view(state, seat), moves, playerRandom);
    const move = moves.find(({ text }) => text === wanted.text);
    if (!move)
      throw new Error(`The ${player} strategy chose "${wanted.text}", which is not legal (seed ${seed})`);
    verbs.add(move.verb);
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
  return { state, events: effects.events.map(({ event }) => event), verbs, ...tally };
}
