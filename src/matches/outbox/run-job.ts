import type { Loaded } from '../model/load.ts';
import { people } from '../model/participants.ts';
import { noteDeparture } from '../seats/seats.ts';
import {
  postAnnouncement,
  postBoard,
  postLobby,
  postPanel,
  postSignpost,
  postTurn,
} from './channel-posts.ts';
import { sendNotice, sendSecrets } from './dms.ts';
import type { Job, JobOf } from './jobs.ts';
import type { PostResult } from './messenger.ts';
import { postVote } from './vote-posts.ts';

async function checkMember(loaded: Loaded, { participant }: JobOf<'member-check'>): Promise<void> {
  const { services, match } = loaded;
  const person = people(match).find(({ id }) => id === participant);
  if (!person || match.guildId === null) return;
  if ((await services.messenger.membership(match.guildId, person.userId)) === 'left')
    await noteDeparture(loaded, person.userId);
}

/** Throws if another try might succeed. `key` is the same on every try. */
export async function runJob(
  loaded: Loaded,
  job: Exclude<Job, { kind: 'autopilot' }>,
  key: string,
): Promise<PostResult> {
  switch (job.kind) {
    case 'lobby':
      return postLobby(loaded, key);
    case 'post':
      return postTurn(loaded, job, key);
    case 'board':
      return postBoard(loaded, job, key);
    case 'panel':
      return postPanel(loaded, job, key);
    case 'announcement':
      return postAnnouncement(loaded, job, key);
    case 'vote':
      return postVote(loaded, job, key);
    case 'signpost':
      await postSignpost(loaded, job, key);
      return {};
    case 'secrets-dm':
      await sendSecrets(loaded, job, key);
      return {};
    case 'notice-dm':
      await sendNotice(loaded, job, key);
      return {};
    case 'member-check':
      await checkMember(loaded, job);
      return {};
  }
}
