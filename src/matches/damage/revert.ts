import { message } from '../../language/index.ts';
import { postedMoves } from '../../store/moves.ts';
import { snapshotAt } from '../../store/snapshots.ts';
import type { Draft } from '../model/change.ts';
import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { readState, setState } from '../model/saves.ts';
import { announce } from '../outbox/announcements.ts';
import { continuePlay } from '../play/posting.ts';
import { raisePrompt, updateWaits } from '../play/waiting.ts';
import type { Services } from '../services.ts';
import { closeAllVotes } from '../votes/counting.ts';

export interface GoodPost {
  readonly move: number;
  readonly state: unknown;
}

/** The latest post whose snapshot loads. */
export async function lastGoodPost({ db, log }: Services, match: Match): Promise<GoodPost | undefined> {
  for (const move of (await postedMoves(db, match.id)).reverse()) {
    try {
      const kept = await snapshotAt(db, match.id, move);
      const state = readState(match.game, kept.state, kept.saveVersion);
      match.game.waiting(state);
      return { move, state };
    } catch (error) {
      log.warn({ err: error, table: match.id, move }, "A post's snapshot will not load");
    }
  }
  return undefined;
}

/** The generator's counter is not put back, or players would know the dice and each other's draws. */
export function revert(draft: Draft, { move, state }: GoodPost): void {
  const { match, now } = draft;
  const play = playOf(match);
  setState(match, state);
  Object.assign(play, {
    reverted: true,
    postedThrough: play.moves,
    unpostedTurns: 0,
    timedOut: [],
    latest: null,
    undo: [],
  });
  draft.undoneAfter = move;
  draft.dropJobs = true;
  for (const participant of match.participants) {
    Object.assign(participant, { wait: null, silentSince: null, plan: null, planStopped: null });
    raisePrompt(participant, now);
  }
  closeAllVotes(draft);
  updateWaits(draft);
  announce(draft, message('news-reverted'), { tell: 'everyone' });
  continuePlay(draft);
}
