import { change } from '../model/change.ts';
import type { Loaded } from '../model/load.ts';
import { summaryOf } from '../views/summary.ts';
import { publish, userIdsOf } from './channel-posts.ts';
import type { JobOf } from './jobs.ts';
import type { Announcement, PostResult } from './messenger.ts';

/** Posts a vote, or brings its post up to date. */
export async function postVote(loaded: Loaded, job: JobOf<'vote'>, key: string): Promise<PostResult> {
  const { services, match } = loaded;
  const { proposal, serial, text, open } = job;
  const id = `${proposal} ${serial}`;
  const known = match.votePosts.find(({ vote, channelId }) => vote === id && channelId === match.channelId);
  const post: Announcement = {
    kind: 'announcement',
    match: summaryOf(match),
    text,
    mention: userIdsOf(match, job.mention),
    button: open ? { kind: 'vote', proposal, serial } : undefined,
  };
  const updated = known ? await services.messenger.update(known.channelId, known.messageId, post) : 'gone';
  const result = updated === 'gone' && open ? await publish(loaded, post, key) : updated;
  if (result === 'channel lost' || result === 'refused') return result;
  const messageId = result === 'gone' ? undefined : result.messageId;
  if (open && messageId === undefined) return {};
  await change(loaded, ({ match: latest }) => {
    latest.votePosts = latest.votePosts.filter(({ vote }) => vote !== id);
    if (messageId !== undefined) latest.votePosts.push({ vote: id, channelId: match.channelId, messageId });
  });
  return {};
}
