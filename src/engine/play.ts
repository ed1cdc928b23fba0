import { createChance, type Luck } from './chance.ts';
import { copy } from './copy.ts';
import type { Game, Setup, Wait } from './game.ts';
import { candidates } from './moves.ts';
import type { Random } from './random.ts';
import { hears, type Audience, type Names, type Seat, type Viewer } from './seat.ts';
import { MAX_TYPED_LENGTH, moveMeant, suggestMove, wordsOf } from './typing.ts';
import type { Move, Referee } from './verb.ts';

export interface Told<Event> {
  readonly event: Event;
  readonly audience: Audience;
}

/** All that a referee noted during one move. */
export interface MoveEffects<Event> extends Luck {
  readonly events: Told<Event>[];
  turnEnded: boolean;
  final: boolean;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Told<Event>[];
  /** Who got to see something hidden. */
  readonly looks: readonly Audience[];
  readonly turnEnded: boolean;
  readonly undoable: boolean;
}

export type Played<State, Event> =
  | { readonly ok: true; readonly move: string; readonly step: Step<State, Event> }
  | { readonly ok: false; readonly reason: string };

export const seatNumbers: Names = (seat) => `Player ${seat + 1}`;

export function createReferee<E>(random: Random): { referee: Referee<E>; effects: MoveEffects<E> } {
  const effects: MoveEffects<E> = { used: false, looks: [], events: [], turnEnded: false, final: false };
  const referee: Referee<E> = {
    chance: createChance(() => random, effects),
    tell(event, audience = 'all') {
      effects.events.push({ event, audience });
    },
    endTurn() {
      effects.turnEnded = true;
    },
    final() {
      effects.final = true;
    },
  };
  return { referee, effects };
}

export function begin<S, V, E>(game: Game<S, V, E>, setup: Setup, random: Random): Step<S, E> {
  const { referee, effects } = createReferee<E>(random);
  const state = game.setup(setup, referee);
  return { state, events: effects.events, looks: effects.looks, turnEnded: true, undoable: false };
}

export interface Attempt {
  readonly seat: Seat;
  readonly text: string;
  readonly random: Random;
  readonly names?: Names;
}

/** Checks and makes one move. The state passed in is never changed. */
export function play<S, V, E>(game: Game<S, V, E>, before: S, attempt: Attempt): Played<S, E> {
  const { seat, text, random, names = seatNumbers } = attempt;
  if (text.length > MAX_TYPED_LENGTH) {
    return { ok: false, reason: `That is too long for a move: the limit is ${MAX_TYPED_LENGTH} characters.` };
  }
  const state = copy(before);
  const moves = candidates(game, state, seat);
  const words = wordsOf(text);
  let view: V | undefined;
  const move = moveMeant(moves, words, game.verbs, ({ rule, choice }) =>
    rule.offer((view ??= game.view(before, seat)), choice, names),
  );
  if (!move) return { ok: false, reason: explain(game, before, seat, moves, words, names) };

  const { referee, effects } = createReferee<E>(random);
  move.rule.apply(state, seat, move.choice, referee);
  const { events, looks, turnEnded } = effects;
  const undoable =
    !effects.used && !effects.final && !turnEnded && sameSeats(game.waiting(before), game.waiting(state));
  return { ok: true, move: move.text, step: { state, events, looks, turnEnded, undoable } };
}

/** Once a move has called on someone else, or released its maker, it stands. */
function sameSeats(before: readonly Wait[], after: readonly Wait[]): boolean {
  return before.length === after.length && before.every((wait, index) => wait.seat === after[index]?.seat);
}

function explain<S, V, E>(
  game: Game<S, V, E>,
  state: S,
  seat: Seat,
  moves: readonly Move[],
  words: readonly string[],
  names: Names,
): string {
  if (game.outcome(state)) return 'This game is over.';
  const [first, ...args] = words;
  const verb =
    game.verbs.find(({ name }) => name === first) ??
    game.verbs.find(({ aliases }) => aliases?.some((alias) => alias === first));
  const waits = game.waiting(state);
  const awaited = waits.some((wait) => wait.seat === seat);
  if (!awaited && (verb ? !moves.some((move) => move.verb === verb.name) : moves.length === 0)) {
    const who = waits.map((wait) => `${names(wait.seat)} ${game.wording.task(wait.question)}`).join(', ');
    return `It is not your turn. The game is waiting for ${who}.`;
  }
  const usable = [...new Set(moves.map((move) => `\`${move.verb}\``))].join(', ');
  const reason = verb
    ? verb.refuse(game.view(state, seat), args, names)
    : `${first ? `\`${first}\`` : 'That'} is not a move in ${game.name}. Your moves start with ${usable}.`;
  // A number or a cell that is one keystroke off is another target altogether, not a slip.
  const suggestion = verb && /\d/.test(args.join('')) ? undefined : suggestMove(moves, words);
  return suggestion ? `${reason} Did you mean \`${suggestion}\`?` : reason;
}

export function heardBy<E>(viewer: Viewer, told: readonly Told<E>[]): E[] {
  return told.filter(({ audience }) => hears(viewer, audience)).map(({ event }) => event);
}

/** The events that reach this seat and not the whole table. */
export function privateEvents<E>(seat: Seat, told: readonly Told<E>[]): E[] {
  return heardBy(
    seat,
    told.filter(({ audience }) => audience !== 'all'),
  );
}
