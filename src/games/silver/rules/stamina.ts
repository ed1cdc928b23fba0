import type { Seat, Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Player, Position, Question, State } from '../state.ts';
import type { View } from '../view.ts';
import { isInPlay, ownFigure } from './figures.ts';

export type Rule<Choice> = Verb<State, View, Event, Choice>;

/** The seat's figure, living or zombie, if it is free to act and can pay. */
export function actor(position: Position, seat: Seat, cost: number): Player | undefined {
  const player = position.players[seat];
  const { turn, question } = position;
  return player && isInPlay(player) && turn.seat === seat && !question && turn.stamina >= cost
    ? player
    : undefined;
}

export function livingActor(position: Position, seat: Seat, cost: number): Player | undefined {
  const player = actor(position, seat, cost);
  return player?.status === 'living' ? player : undefined;
}

/** Any other action, even a free one, closes an exchange or a search. */
export function spend(position: Position, cost: number): void {
  position.turn.stamina -= cost;
  position.turn.dealing = null;
}

/** An exchange or a search is paid for once, however much changes hands. */
export function dealingCost(position: Position, other: Seat): number {
  return position.turn.dealing === other ? 0 : 1;
}

export function payToDeal(position: Position, other: Seat): void {
  position.turn.stamina -= dealingCost(position, other);
  position.turn.dealing = other;
}

export function costText(cost: number): string {
  return cost === 0 ? 'Free' : `${cost} stamina`;
}

const UNFINISHED: Record<Question['kind'], string> = {
  tie: 'A tie must be settled first, with `choose`.',
  pack: 'Your pack is too full. First `drop` something, or drop what you found.',
  trade: 'An exchange is open. Finish it or call it off with `trade` first.',
  show: 'Infection cards must be shown first, with `show`.',
};

/** The reasons that any action shares, and otherwise the action's own. */
export function refusal(
  view: View,
  { cost, undeadToo = false }: { cost: number; undeadToo?: boolean },
  ownReason: (player: Player) => string,
): string {
  const { question, turn } = view.position;
  const player = ownFigure(view);
  if (!player) return 'The game starts when everyone has picked a character with `pick`.';
  if (!isInPlay(player)) return 'You are no longer in the city.';
  if (question) return UNFINISHED[question.kind];
  if (player.status === 'zombie' && !undeadToo) return 'A zombie can only move, attack and feed.';
  if (turn.stamina < cost) {
    return `That takes ${cost} stamina and you have ${turn.stamina}. It comes back next turn: use \`end\`.`;
  }
  return ownReason(player);
}
