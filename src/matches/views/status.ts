import { profilesOf } from '../../users/profiles.ts';
import { change } from '../model/change.ts';
import type { Loaded } from '../model/load.ts';
import { people } from '../model/participants.ts';
import { deadlineOf } from '../reminders/schedule.ts';
import { summaryOf, type MatchSummary } from './summary.ts';
import { awayUntil } from '../../users/calendar.ts';

export interface StatusView {
  readonly match: MatchSummary;
  /** By participant, for people only. */
  readonly times: ReadonlyMap<number, { readonly deadline?: number; readonly awayUntil?: number }>;
  /** The match's latest message had been deleted, and is being posted again. */
  readonly reposted: boolean;
}

async function repostIfDeleted(loaded: Loaded): Promise<boolean> {
  const { channelId, messageId } = loaded.match;
  if (messageId === null || !(await loaded.services.messenger.isDeleted(channelId, messageId))) return false;
  await change(loaded, ({ match, jobs }) =>
    jobs.push(match.status === 'lobby' ? { kind: 'lobby' } : { kind: 'board', mention: [] }),
  );
  return true;
}

export async function statusOf(loaded: Loaded): Promise<StatusView> {
  const reposted = await repostIfDeleted(loaded);
  const { services, match } = loaded;
  const profileOf = await profilesOf(
    services.db,
    people(match).map(({ userId }) => userId),
  );
  const outages = await services.uptime.outages(match.guildId);
  const times = people(match).map(({ id, userId, wait }) => {
    const profile = profileOf(userId);
    const deadline = wait ? deadlineOf({ match, outages }, wait, profile) : undefined;
    return [id, { deadline, awayUntil: awayUntil(services.now(), profile) }] as const;
  });
  return { match: summaryOf(match), times: new Map(times), reposted };
}
