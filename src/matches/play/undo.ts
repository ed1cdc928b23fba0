import { message, Refusal } from '../../language/index.ts';
import { restorePointAt } from '../../store/restore-points.ts';
import { change } from '../model/change.ts';
import { playOf, requireLive } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { isLive, type Match } from '../model/match.ts';
import type { Participant } from '../model/record.ts';
import { readState, setState } from '../model/saves.ts';
import { stampedSeat, type MoveResult, type Stamp } from './moves.ts';
import { retireButtons } from './record-move.ts';
import { updateWaits } from './waiting.ts';

export function canUndo(match: Match, { id }: Participant): boolean {
  return isLive(match) && match.play?.latest?.participant === id && match.play.undo.length > 0;
}

export function undo(request: MatchRequest, stamp?: Stamp): Promise<MoveResult> {
  const { services, caller } = request;
  return change(request, async (draft): Promise<MoveResult> => {
    const { match } = draft;
    const person = stampedSeat(match, caller, stamp);
    const play = playOf(match);
    draft.discarded = stamp ? stamp.prompt !== person.prompt : play.lastUndo === caller.interactionId;
    if (draft.discarded) return { kind: 'stale' };
    requireLive(match);
    const number = canUndo(match, person) ? play.undo.pop() : undefined;
    if (number === undefined) throw new Refusal(message('nothing-to-undo'));
    const kept = await restorePointAt(services.db, match.id, number);
    setState(match, readState(match.game, kept.state, kept.saveVersion));
    play.lastUndo = caller.interactionId;
    draft.undone = number;
    retireButtons(draft, person.seat);
    updateWaits(draft);
    if (person.wait) person.wait.notice = 'given';
    return { kind: 'made' };
  });
}
