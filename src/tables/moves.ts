import { listOf } from '../engine/index.ts';
import { candidates } from '../engine/moves.ts';
import { wasPlayed } from '../store/moves.ts';
import { change } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { nameOf, plainNames } from './names.ts';
import { requireSeat, seated, type Person } from './participants.ts';
import { Refusal } from './refusal.ts';
import { stateOf } from './saves.ts';
import { requirePlaying } from './stage.ts';
import type { Table } from './table.ts';
import { applyMove } from './turns.ts';
import { mayAct } from './waiting.ts';

/** What a control says about the panel that it came from. */
export interface Stamp {
  readonly participant: number;
  readonly prompt: number;
}

/** The caller's seat, if the control that they pressed was made for it. */
export function stampedSeat(table: Table, caller: Caller, stamp: Stamp | undefined): Person {
  const person = requireSeat(table, caller.userId);
  if (stamp && stamp.participant !== person.id)
    throw new Refusal('That button is not yours. Use `/play` to open your own panel.');
  return person;
}

export type MoveResult =
  | { readonly kind: 'made'; readonly table: Table }
  /** A double click, or last week's button. */
  | { readonly kind: 'stale'; readonly table: Table }
  | {
      readonly kind: 'unconfirmed';
      readonly table: Table;
      readonly label: string;
      readonly consequence: string;
    };

export interface MoveRequest {
  readonly text: string;
  /** Left out for a typed move. */
  readonly stamp?: Stamp;
  readonly confirmed: boolean;
}

export function makeMove(
  hall: Hall,
  tableId: string,
  caller: Caller,
  request: MoveRequest,
): Promise<MoveResult> {
  const { text, stamp, confirmed } = request;
  return change(hall, tableId, async (draft): Promise<MoveResult> => {
    const { table } = draft;
    const person = stampedSeat(table, caller, stamp);
    draft.discarded = true;
    // A gateway that resumes may deliver an interaction again, and a typed move carries no prompt number.
    const stale = stamp ? stamp.prompt !== person.prompt : await wasPlayed(hall.db, caller.interactionId);
    if (stale) return { kind: 'stale', table };
    requirePlaying(table);
    const state = stateOf(table);
    if (!mayAct(table, state, person)) {
      const commanders = listOf(
        seated(table)
          .filter(({ wait }) => wait)
          .map(nameOf),
      );
      throw new Refusal(`It is not your turn. ${commanders} has command now, and it passes on each turn.`);
    }
    if (!confirmed) {
      const move = candidates(table.game, state, person.seat).find((legal) => legal.text === text);
      const offer = move?.rule.offer(table.game.view(state, person.seat), move.choice, plainNames(table));
      if (offer?.confirm !== undefined)
        return { kind: 'unconfirmed', table, label: offer.label, consequence: offer.confirm };
    }
    draft.discarded = false;
    applyMove(draft, state, { participant: person, interactionId: caller.interactionId }, text);
    return { kind: 'made', table };
  });
}
