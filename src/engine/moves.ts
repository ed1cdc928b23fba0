import { word } from '../language/index.ts';
import type { Game } from './game.ts';
import type { Names, Seat } from './seat.ts';
import type { Move, Offer, Verb } from './verb.ts';

/** A legal move with the means to make it. It may point into the state, so it stays inside the engine. */
export interface Candidate<State, View, Event> extends Move {
  readonly rule: Verb<State, View, Event>;
  readonly choice: unknown;
}

export interface OfferedMove extends Move, Offer {
  readonly group: string;
  readonly shortcut: boolean;
}

export function candidates<S, V, E>(
  game: Game<S, V, E>,
  state: S,
  seat: Seat,
  kinds: 'all' | 'no shortcuts' = 'all',
): Candidate<S, V, E>[] {
  const found: Candidate<S, V, E>[] = [];
  if (game.outcome(state)) return found;
  for (const rule of game.verbs) {
    if (rule.shortcut && kinds !== 'all') continue;
    for (const choice of rule.choices(state, seat)) {
      const args = rule.argsOf?.(choice) ?? [];
      let text = rule.name;
      for (const arg of args) text += ` ${arg}`;
      found.push({ verb: rule.name, args, text, rule, choice });
    }
  }
  return found;
}

export function moveFrom(text: string): Move {
  const [verb = '', ...args] = text.split(' ');
  return { verb, args, text };
}

export function bareMove({ verb, args, text }: Move): Move {
  return { verb, args, text };
}

/** Without the shortcuts, which are for people. */
export function legalMoves<S, V, E>(game: Game<S, V, E>, state: S, seat: Seat): Move[] {
  return candidates(game, state, seat, 'no shortcuts').map(bareMove);
}

/**
 * A seat's legal moves as they are put to a player: the ranked ones first, then in the game's own order.
 * Give the seat's view if it is at hand, since games keep their forecasts by it.
 */
export function offeredMoves<S, V, E>(
  game: Game<S, V, E>,
  state: S,
  seat: Seat,
  names: Names,
  view: V = game.view(state, seat),
): OfferedMove[] {
  const place = (move: Offer): number => move.rank ?? Number.MAX_SAFE_INTEGER;
  return candidates(game, state, seat)
    .map(({ verb, args, text, rule, choice }) => {
      const offer = rule.offer(view, choice, names);
      const group = offer.group ?? word(rule.title);
      // On Node 20, each object that starts with a spread and then grows gets a shape of its own, which is very slow.
      return { verb, args, text, ...offer, group, shortcut: rule.shortcut ?? false };
    })
    .sort((a, b) => place(a) - place(b));
}
