import { stateAt } from '../store/moves.ts';
import { change } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { stampedSeat, type MoveResult, type Stamp } from './moves.ts';
import { Refusal } from './refusal.ts';
import { playOf, readState } from './saves.ts';
import { requirePlaying } from './stage.ts';
import type { Participant, Table } from './table.ts';
import { retireButtons } from './turns.ts';
import { updateWaits } from './waiting.ts';

export function canUndo(table: Table, { id }: Participant): boolean {
  return table.status === 'running' && table.play?.latest?.participant === id && table.play.undo.length > 0;
}

export function undo(hall: Hall, tableId: string, caller: Caller, stamp?: Stamp): Promise<MoveResult> {
  return change(hall, tableId, async (draft): Promise<MoveResult> => {
    const { table } = draft;
    const person = stampedSeat(table, caller, stamp);
    const play = playOf(table);
    draft.discarded = stamp ? stamp.prompt !== person.prompt : play.lastUndo === caller.interactionId;
    if (draft.discarded) return { kind: 'stale', table };
    requirePlaying(table);
    const number = canUndo(table, person) ? play.undo.pop() : undefined;
    if (number === undefined) {
      throw new Refusal(
        "There is nothing to undo. You can take back your own steps, but not past a roll, a draw, a reveal, the end of a turn or another player's move.",
      );
    }
    const kept = await stateAt(hall.db, tableId, number, 'restore');
    const state = readState(table.game, kept.state, kept.saveVersion);
    table.state = JSON.stringify(state);
    play.saveVersion = table.game.saves.version;
    play.lastUndo = caller.interactionId;
    draft.undone = number;
    retireButtons(table, person.seat);
    updateWaits(draft, state);
    if (person.wait) person.wait.notice = 'given';
    return { kind: 'made', table };
  });
}
