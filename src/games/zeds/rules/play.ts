import type { Referee } from '../../../engine/index.ts';
import type { Event, Pick } from '../events.ts';
import type { Position, State, Step } from '../state.ts';

/** The state, with the Referee of the move that is changing it. */
export interface Play extends State {
  readonly referee: Referee<Event>;
}

/** One way in which a step can go. A step with several is put to the player, and one with none is skipped. */
export interface Answer {
  readonly pick?: Pick;
  act(play: Play): void;
}

export function playOf({ position, eventDeck, fateDeck }: State, referee: Referee<Event>): Play {
  return { position, eventDeck, fateDeck, referee };
}

/** A step that asks nothing. */
export function simply(act: (play: Play) => void): Answer[] {
  return [{ act }];
}

/** Puts these steps, in this order, ahead of all that was waiting. */
export function next(position: Position, ...steps: Step[]): void {
  position.agenda.push(...steps.reverse());
}

export function rollDice({ referee }: Play, name: string, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(referee.chance.roll(name, 6, 'all'));
  return dice;
}
