import type { Message, Seat, Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Player, Position, State } from '../state.ts';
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

/** The reasons that any action shares, and otherwise the action's own. */
export function refusal(
  view: View,
  { cost, undeadToo = false }: { cost: number; undeadToo?: boolean },
  ownReason: (player: Player) => Message,
): Message {
  const { question, turn } = view.position;
  const player = ownFigure(view);
  if (!player) return message('not-started');
  if (!isInPlay(player)) return message('out-of-city');
  if (question) return message(`unfinished-${question.kind}`);
  if (player.status === 'zombie' && !undeadToo) return message('zombie-cannot');
  if (turn.stamina < cost) return message('no-stamina', { cost, stamina: turn.stamina });
  return ownReason(player);
}
