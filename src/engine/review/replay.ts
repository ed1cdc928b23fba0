import { liveDice, unspent } from '../dice.ts';
import type { Game, Setup } from '../game.ts';
import { moveFrom } from '../moves.ts';
import { begin, play, type Told } from '../play.ts';
import { sameJson } from '../same-json.ts';
import type { Seat } from '../seat.ts';
import type { PastMove } from './reviewer.ts';

export interface LoggedMove {
  readonly seat: Seat;
  readonly text: string;
  readonly events: readonly Told<unknown>[];
  /** Who chose it. Null for a computer, a standing order or a plan. */
  readonly by: number | null;
}

/** All that is needed to play a game again exactly. */
export interface Log<State = unknown> {
  readonly seed: string;
  /** Whether each deck and kind of roll had a stream of its own. */
  readonly streams?: boolean;
  readonly start: { readonly setup: Setup } | { readonly state: State };
  readonly moves: readonly LoggedMove[];
}

export interface Replayed<State, Event> extends PastMove<State, Event> {
  readonly by: number | null;
}

/** Every move with its states, or nothing if any comes out differently from the log. */
export function replay<S, V, E>(game: Game<S, V, E>, log: Log<S>): Replayed<S, E>[] | undefined {
  const random = liveDice(log.seed, unspent(log.streams ?? false)).dice;
  let before = 'state' in log.start ? log.start.state : begin(game, log.start.setup, random).state;
  const replayed: Replayed<S, E>[] = [];
  for (const { seat, text, events: logged, by } of log.moves) {
    const played = play(game, before, { seat, text, random });
    if (!played.ok || !sameJson(played.step.events, logged)) return undefined;
    const { state: after, events: told } = played.step;
    const events = told.map(({ event }) => event);
    replayed.push({ seat, move: moveFrom(played.move), before, after, events, by });
    before = after;
  }
  return replayed;
}
