import type { NewMove } from '../../store/moves.ts';
import {
  commit,
  deleteMatch,
  openMatchIn,
  matchById,
  type Change,
  type MemberRow,
} from '../../store/matches.ts';
import { nextAlarm } from '../reminders/alarms.ts';
import type { Services } from '../services.ts';
import { channelLane, laneOf, type Job } from '../outbox/jobs.ts';
import { isPerson } from './participants.ts';
import { profilesOf, type Profile } from '../../users/profiles.ts';
import { Refusal } from '../../language/refusal.ts';
import { rowFrom, matchFrom, type Match } from './match.ts';

/** A match being changed, and all that must be stored with it. Nothing counts until it is saved. */
export interface Draft {
  readonly match: Match;
  readonly now: number;
  readonly profileOf: (userId: string) => Profile;
  readonly jobs: Job[];
  move?: NewMove;
  undone?: number;
  posted?: Change['posted'];
  reroute?: Change['reroute'];
  /** Set to save nothing. */
  discarded?: boolean;
  /** Set to delete the match with all its history. */
  deleted?: boolean;
}

export async function loadMatch(services: Services, id: string): Promise<Match> {
  const row = await matchById(services.db, id);
  if (!row) throw new Refusal('That game is no longer stored. Start another with `/game new`.');
  return matchFrom(row, services.games);
}

export async function matchIn(services: Services, channelId: string): Promise<Match | undefined> {
  const row = await openMatchIn(services.db, channelId);
  return row ? matchFrom(row, services.games) : undefined;
}

function membersOf(match: Match): MemberRow[] {
  const winners = match.play?.winners;
  const bots = match.participants.some(({ kind }) => kind === 'computer');
  const members = match.participants.filter(isPerson).map(({ userId, name, seat, standing }) => {
    const seated = standing === 'seated';
    return { userId, name, seated, bots, won: seated && winners ? winners.includes(seat) : null };
  });
  const invited = match.invitations.map(({ userId }) => ({
    userId,
    name: '',
    seated: false,
    bots,
    won: null,
  }));
  const seatedLast = [...invited, ...members].sort((a, b) => Number(a.seated) - Number(b.seated));
  return [...new Map(seatedLast.map((member) => [member.userId, member])).values()];
}

/** Lets `work` change a match, then stores all of it in one transaction. If `work` throws, nothing is stored. */
export async function revise<T>(
  services: Services,
  match: Match,
  work: (draft: Draft) => T | Promise<T>,
): Promise<T> {
  const now = services.now();
  const membersBefore = match.version === 0 ? '' : JSON.stringify(membersOf(match));
  const profileOf = await profilesOf(
    services,
    match.participants.filter(isPerson).map(({ userId }) => userId),
  );
  const draft: Draft = { match, now, profileOf, jobs: [] };
  const result = await work(draft);
  if (draft.deleted) await deleteMatch(services.db, match.id);
  if (draft.discarded || draft.deleted) return result;

  const members = membersOf(match);
  const jobs = draft.jobs.map((job) => {
    const lane = laneOf(match, job);
    const parked = match.pause?.cause === 'channel' && lane === channelLane(match.channelId);
    return { lane, payload: JSON.stringify(job), dueAt: parked ? null : new Date(now) };
  });
  await commit(services.db, {
    match: rowFrom(match, now, await nextAlarm(services, draft)),
    members: JSON.stringify(members) === membersBefore ? undefined : members,
    move: draft.move,
    undone: draft.undone,
    posted: draft.posted,
    reroute: draft.reroute,
    jobs,
  });
  match.version += 1;
  services.onCommit(match, [...new Set([...jobs.map(({ lane }) => lane), draft.reroute?.to ?? []].flat())]);
  return result;
}

/** Changes at one match run one at a time, each on the match as the last one left it. */
export function change<T>(
  services: Services,
  matchId: string,
  work: (draft: Draft) => T | Promise<T>,
): Promise<T> {
  return services.inTurn(matchId, async () => revise(services, await loadMatch(services, matchId), work));
}

export function announce(
  draft: Draft,
  text: string,
  button?: Extract<Job, { kind: 'note' }>['button'],
): void {
  draft.jobs.push({ kind: 'note', text, mention: [], button });
}
