import { message, t, type Message } from '../language/index.ts';
import { createChance, type Luck } from './chance.ts';
import { copy } from './copy.ts';
import type { Dice } from './dice.ts';
import type { Game, Setup, Wait } from './game.ts';
import { movesMeant } from './meaning.ts';
import { candidates, type Candidate } from './moves.ts';
import { whichOf, whyNot } from './refusals.ts';
import { hears, type Audience, type Names, type Seat, type Viewer } from './seat.ts';
import { MAX_TYPED_LENGTH, wordsOf } from './typing.ts';
import type { Offer, Referee } from './verb.ts';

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

export interface Refused {
  readonly ok: false;
  readonly reason: Message;
}

export type Played<State, Event> =
  { readonly ok: true; readonly move: string; readonly step: Step<State, Event> } | Refused;

export const seatNumbers: Names = (seat) => t('seat-number', { number: seat + 1 });

export function createReferee<E>(dice: Dice): { referee: Referee<E>; effects: MoveEffects<E> } {
  const effects: MoveEffects<E> = { used: false, looks: [], events: [], turnEnded: false, final: false };
  const referee: Referee<E> = {
    chance: createChance(typeof dice === 'function' ? dice : () => dice, effects),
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

export function begin<S, V, E>(game: Game<S, V, E>, setup: Setup, dice: Dice): Step<S, E> {
  const { referee, effects } = createReferee<E>(dice);
  const state = game.setup(setup, referee);
  return { state, events: effects.events, looks: effects.looks, turnEnded: true, undoable: false };
}

export interface Attempt {
  readonly seat: Seat;
  readonly text: string;
  /** As on the buttons, since a move may be typed as its button reads. */
  readonly names?: Names;
}

/** A legal move that has been found and not yet made. */
export interface Checked<State, Event> {
  readonly ok: true;
  readonly move: string;
  label(): string;
  /** What a second tap must accept, if the move needs one. */
  risk(): string | undefined;
  /** To be called once at most. */
  make(dice: Dice): Step<State, Event>;
}

/** Finds the legal move that a text means. The state passed in is never changed. */
export function check<S, V, E>(game: Game<S, V, E>, before: S, attempt: Attempt): Checked<S, E> | Refused {
  const { seat, text, names = seatNumbers } = attempt;
  if (text.length > MAX_TYPED_LENGTH)
    return { ok: false, reason: message('move-too-long', { limit: MAX_TYPED_LENGTH }) };
  const state = copy(before);
  const moves = candidates(game, state, seat);
  const words = wordsOf(text);
  let seen: V | undefined;
  const view = (): V => (seen ??= game.view(before, seat));
  const offers = new Map<Candidate<S, V, E>, Offer>();
  const offerOf = (move: Candidate<S, V, E>): Offer => {
    const offer = offers.get(move) ?? move.rule.offer(view(), move.choice, names);
    offers.set(move, offer);
    return offer;
  };
  const labelOf = (move: Candidate<S, V, E>): string => offerOf(move).label;
  const riskOf = (move: Candidate<S, V, E>): string | undefined =>
    [offerOf(move).confirm, move.rule.risk?.(view(), move.choice)].filter(Boolean).join(' ') || undefined;
  const meant = movesMeant({ verbs: game.verbs, moves, view, labelOf, riskOf }, words);
  const [move] = meant;
  if (!move) return { ok: false, reason: whyNot(game, before, seat, moves, words) };
  if (meant.length > 1) return { ok: false, reason: whichOf(meant) };

  const make = (dice: Dice): Step<S, E> => {
    const { referee, effects } = createReferee<E>(dice);
    move.rule.apply(state, seat, move.choice, referee);
    const { events, looks, turnEnded } = effects;
    const undoable =
      !effects.used && !effects.final && !turnEnded && sameSeats(game.waiting(before), game.waiting(state));
    return { state, events, looks, turnEnded, undoable };
  };
  return { ok: true, move: move.text, label: () => labelOf(move), risk: () => riskOf(move), make };
}

/** What a second tap on this move must accept. Nothing for one that needs none, or is not legal. */
export function riskAt(game: Game, state: unknown, attempt: Attempt): string | undefined {
  const checked = check(game, state, attempt);
  return checked.ok ? checked.risk() : undefined;
}

/** Checks and makes one move. */
export function play<S, V, E>(
  game: Game<S, V, E>,
  before: S,
  attempt: Attempt & { readonly random: Dice },
): Played<S, E> {
  const checked = check(game, before, attempt);
  return checked.ok ? { ok: true, move: checked.move, step: checked.make(attempt.random) } : checked;
}

/** Once a move has called on someone else, or released its maker, it stands. */
function sameSeats(before: readonly Wait[], after: readonly Wait[]): boolean {
  return before.length === after.length && before.every((wait, index) => wait.seat === after[index]?.seat);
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
