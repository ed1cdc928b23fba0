import { stateAt } from '../../store/moves.ts';
import { change } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { stampedSeat, type MoveResult, type Stamp } from './moves.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf, readState } from '../model/saves.ts';
import { requirePlaying } from '../model/guards.ts';
import type { Participant, Match } from '../model/match.ts';
import { retireButtons } from './steps.ts';
import { updateWaits } from './waiting.ts';

export function canUndo(match: Match, { id }: Participant): boolean {
  return match.status === 'running' && match.play?.latest?.participant === id && match.play.undo.length > 0;
}

export function undo(
  services: Services,
  matchId: string,
  caller: Caller,
  stamp?: Stamp,
): Promise<MoveResult> {
  return change(services, matchId, async (draft): Promise<MoveResult> => {
    const { match } = draft;
    const person = stampedSeat(match, caller, stamp);
    const play = playOf(match);
    draft.discarded = stamp ? stamp.prompt !== person.prompt : play.lastUndo === caller.interactionId;
    if (draft.discarded) return { kind: 'stale', match };
    requirePlaying(match);
    const number = canUndo(match, person) ? play.undo.pop() : undefined;
    if (number === undefined) {
      throw new Refusal(
        "There is nothing to undo. You can take back your own steps, but not past a roll, a draw, a reveal, the end of a turn or another player's move.",
      );
    }
    const kept = await stateAt(services.db, matchId, number, 'restore');
    const state = readState(match.game, kept.state, kept.saveVersion);
    match.state = JSON.stringify(state);
    play.saveVersion = match.game.saves.version;
    play.lastUndo = caller.interactionId;
    draft.undone = number;
    retireButtons(match, person.seat);
    updateWaits(draft, state);
    if (person.wait) person.wait.notice = 'given';
    return { kind: 'made', match };
  });
}
