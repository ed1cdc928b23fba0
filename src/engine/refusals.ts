import { message, typedFor, type Message } from '../language/index.ts';
import type { Game } from './game.ts';
import { verbsTyped } from './meaning.ts';
import { phrasing } from './phrasing.ts';
import type { Seat } from './seat.ts';
import { suggestMove } from './typing.ts';
import type { Move } from './verb.ts';

const MOST_NAMED = 5;

/** The refusal of words that fit several moves. */
export function whichOf(moves: readonly Move[]): Message {
  const or = moves.slice(0, MOST_NAMED).map(({ text }) => message('typed-word', { word: text }));
  return message('move-ambiguous', { moves: { or }, more: moves.length > MOST_NAMED });
}

/** Why these words are none of the seat's legal `moves`. It tells them nothing that their view does not. */
export function whyNot<S, V, E>(
  game: Game<S, V, E>,
  state: S,
  seat: Seat,
  moves: readonly Move[],
  words: readonly string[],
): Message {
  if (game.outcome(state)) return message('move-after-end');
  const named = verbsTyped(game.verbs, words);
  const own = named.find(({ verb }) => moves.some((move) => move.verb === verb.name)) ?? named[0];
  const fixed = own ? [own.verb.name, ...own.rest] : words;
  const [first, ...args] = fixed;
  const meant = [
    ...game.verbs.filter(({ name }) => name === first),
    ...game.verbs.filter(({ aliases }) => aliases?.some((alias) => alias === first)),
  ];
  const verb = meant.find(({ name }) => moves.some((move) => move.verb === name)) ?? meant[0];
  const waits = game.waiting(state);
  const awaited = waits.some((wait) => wait.seat === seat);
  if (!awaited && (verb ? !moves.some((move) => move.verb === verb.name) : moves.length === 0)) {
    const commas = waits.map((wait) =>
      message('awaited-for', { who: { seat: wait.seat }, task: game.wording.task(wait.question) }),
    );
    return message('move-out-of-turn', { awaited: { commas } });
  }
  const verbs = {
    commas: [...new Set(moves.map((move) => move.verb))].map((name) =>
      message('typed-word', { word: typedFor(name)[0] ?? name }),
    ),
  };
  const unknown =
    first === undefined
      ? message('move-empty', { game: game.name, verbs })
      : message('move-unknown', { word: first, game: game.name, verbs });
  const view = game.view(state, seat);
  const ownWords = new Set(moves.flatMap((move) => (move.verb === verb?.name ? move.args : [])));
  const plain = phrasing(verb?.synonyms?.(view) ?? []).plainly(args, ownWords);
  const reason = verb ? (verb.refuse?.(view, plain) ?? message('move-not-now', { verbs })) : unknown;
  // A number or a cell that is one keystroke off is another target altogether, not a slip.
  const move = verb && /\d/.test(args.join('')) ? undefined : suggestMove(moves, fixed);
  return move ? message('move-near-miss', { reason, move }) : reason;
}
