import type { Referee } from '../../../engine/index.ts';
import type { Event, Pick } from '../events.ts';
import type { State, Step, Table } from '../state.ts';

/** A game in the referee's hands. */
export type Play = State & Referee<Event>;

/** One way in which a step can go. A step with several is put to the player, and one with none is skipped. */
export interface Answer {
  readonly pick?: Pick;
  act(play: Play): void;
}

export function playOf({ table, eventDeck, fateDeck }: State, referee: Referee<Event>): Play {
  return {
    table,
    eventDeck,
    fateDeck,
    chance: referee.chance,
    tell: (event) => referee.tell(event),
    endTurn: () => referee.endTurn(),
    final: () => referee.final(),
  };
}

/** A step that asks nothing. */
export function simply(act: (play: Play) => void): Answer[] {
  return [{ act }];
}

/** Puts these steps, in this order, ahead of all that was waiting. */
export function next(table: Table, ...steps: Step[]): void {
  table.agenda.push(...steps.reverse());
}

export function rollDice({ chance }: Play, name: string, count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(chance.roll(name, 6, 'all'));
  return dice;
}
