import type { Message } from '../../language/index.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import { announce, type Actor } from '../outbox/announcements.ts';
import { channelLane } from '../outbox/jobs.ts';
import { continuePlay } from '../play/posting.ts';

export type PauseCause = NonNullable<Match['pause']>['cause'];

/** A deadline discounts the pauses that fell within it, and no wait outlasts this many. */
const PAUSES_KEPT = 20;

export function endPauseFor({ match, now }: Draft, cause: PauseCause): void {
  if (match.pause?.cause !== cause) return;
  match.pastPauses = [...match.pastPauses.slice(-PAUSES_KEPT), { from: match.pause.since, until: now }];
  match.pause = people(match).length === 0 ? { cause: 'empty', since: now } : null;
}

/** Sends the posts that were kept back, and any still waiting, to this channel. */
export function continueIn(draft: Draft, channelId: string, text: Message, by?: Actor): void {
  const { match } = draft;
  draft.reroute = { from: channelLane(match.channelId), to: channelLane(channelId) };
  match.channelId = channelId;
  endPauseFor(draft, 'channel');
  announce(draft, text, { by, tell: 'everyone' });
  draft.jobs.push({ kind: 'board', mention: [] });
  continuePlay(draft);
}

export function resume(draft: Draft, text: Message, by?: Actor): void {
  endPauseFor(draft, 'players');
  continueIn(draft, draft.match.channelId, text, by);
}
