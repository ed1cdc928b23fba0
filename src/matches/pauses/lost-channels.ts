import { message, type Message } from '../../language/index.ts';
import { change, type Draft } from '../model/change.ts';
import { listMatches, matchIn, type Loaded } from '../model/load.ts';
import { isOpen, type Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import { recordEvent } from '../outbox/announcements.ts';
import { channelLane } from '../outbox/jobs.ts';
import type { Services } from '../services.ts';
import { continueIn } from './pauses.ts';

export const isLost = ({ pause }: Match): boolean => pause?.cause === 'channel';

function tellByDm(draft: Draft, text: Message): void {
  if (draft.match.guildId === null) return;
  for (const { id, userId } of people(draft.match))
    if (draft.profileOf(userId).notify !== 'none')
      draft.jobs.push({ kind: 'notice-dm', participant: id, text, orMention: false });
}

/** Keeps the posts that could not be made in this lane, pauses the game or closes the lobby, and tells its players by DM. */
export function loseLane(loaded: Loaded, lane: string, notice = message('news-channel-lost')): Promise<void> {
  return change(loaded, (draft) => {
    const { match, now } = draft;
    // The game may have moved while the failed post was on its way.
    draft.discarded = channelLane(match.channelId) !== lane;
    draft.reroute = { from: lane, to: null };
    if (!isOpen(match) || isLost(match)) return;
    const inLobby = match.status === 'lobby';
    if (inLobby) match.status = 'ended';
    else {
      match.pause = { cause: 'channel', since: match.pause?.since ?? now };
      recordEvent(draft, message('news-channel-paused'));
    }
    tellByDm(draft, inLobby ? message('news-lobby-lost') : notice);
  });
}

/** Pauses a game whose post keeps failing. The post is not parked, since its getting through ends the pause. */
export function stallLane(loaded: Loaded, lane: string): Promise<void> {
  return change(loaded, (draft) => {
    const { match, now } = draft;
    draft.discarded =
      channelLane(match.channelId) !== lane || match.status !== 'running' || match.pause !== null;
    if (draft.discarded) return;
    match.pause = { cause: 'channel', since: now };
    recordEvent(draft, message('news-channel-paused'));
    tellByDm(draft, message('news-channel-stalled'));
  });
}

/** A post that kept failing has got through, so those parked behind it follow. */
export function regainLane(loaded: Loaded, lane: string): Promise<void> {
  return change(loaded, (draft) => {
    const { match } = draft;
    draft.discarded = channelLane(match.channelId) !== lane;
    if (isLost(match) && isOpen(match)) continueIn(draft, match.channelId, message('news-back'));
    else draft.reroute = { from: lane, to: lane };
  });
}

export async function loseChannel(services: Services, channelId: string): Promise<void> {
  const match = await matchIn(services, channelId);
  if (match) await loseLane({ services, match }, channelLane(channelId));
}

export async function loseServer(services: Services, guildId: string, notice?: Message): Promise<void> {
  for (const match of await listMatches(services, { open: true, guildId }))
    await loseLane({ services, match }, channelLane(match.channelId), notice);
}

/** The bot is back in a server that it was removed from. */
export async function regainServer(services: Services, guildId: string): Promise<void> {
  for (const match of (await listMatches(services, { open: true, guildId })).filter(isLost))
    await change({ services, match }, (draft) =>
      continueIn(draft, draft.match.channelId, message('news-back')),
    );
}
