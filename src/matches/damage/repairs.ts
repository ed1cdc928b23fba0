import { message } from '../../language/index.ts';
import { matchById } from '../../store/matches.ts';
import { answerRepair, repairsWaiting, type RepairOutcome, type RepairRow } from '../../store/repairs.ts';
import { change, type Draft } from '../model/change.ts';
import { isOpen } from '../model/match.ts';
import type { Services } from '../services.ts';
import { endEarly } from '../votes/end-early.ts';
import { stateLoads } from './condition.ts';
import { lastGoodPost, revert } from './revert.ts';
import { salvage } from './salvage.ts';

async function repairIn(services: Services, draft: Draft, action: string): Promise<RepairOutcome> {
  const { match } = draft;
  if (!isOpen(match)) return 'closed';
  if (action === 'end') {
    const who = message('the-operator');
    endEarly(draft, message(match.status === 'lobby' ? 'news-closed' : 'news-ended-by', { who }));
    return 'done';
  }
  if (match.salvaged || !match.installed) return 'no good post';
  if (match.status === 'lobby' || stateLoads(match)) return 'sound';
  const post = await lastGoodPost(services, match);
  if (post) revert(draft, post);
  return post ? 'done' : 'no good post';
}

async function repair(services: Services, { matchId, action }: RepairRow): Promise<RepairOutcome> {
  const row = await matchById(services.db, matchId);
  if (!row) return 'closed';
  const outcome = await change({ services, match: await salvage(services, row) }, async (draft) => {
    const outcome = await repairIn(services, draft, action);
    draft.discarded = outcome !== 'done';
    return outcome;
  });
  if (outcome === 'done') services.troubles.clear('damaged-game', matchId);
  return outcome;
}

async function answerAll(services: Services): Promise<void> {
  const { db, log } = services;
  for (const asked of await repairsWaiting(db)) {
    const about = { table: asked.matchId, action: asked.action };
    const outcome = await repair(services, asked).catch((error: unknown): RepairOutcome => {
      log.error({ ...about, err: error }, 'A repair failed');
      return 'failed';
    });
    await answerRepair(db, asked, outcome);
    log.info({ ...about, outcome }, "Answered the operator's request");
  }
}

/** Does what `deadletter games` has asked for. The bot does it, in the match's turn. */
export async function makeRepairs(services: Services): Promise<void> {
  const { db } = services;
  if ((await repairsWaiting(db)).length > 0) await db.peers.unlessTaken('repairs', () => answerAll(services));
}
