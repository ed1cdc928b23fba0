import { word } from '../../language/index.ts';
import { announce, change, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { channelLane } from '../outbox/jobs.ts';
import { isInCharge, requireFreeChannel } from '../lobby/lobby.ts';
import { people, requireSeat } from '../model/participants.ts';
import { carryOn } from '../outbox/posts.ts';
import { Refusal } from '../../language/refusal.ts';
import { endPauseFor } from '../seats/seats.ts';
import { requireRunning } from '../model/guards.ts';
import { listMatches } from '../history/stats.ts';
import { isOpen } from '../model/match.ts';

/** Keeps the posts that could not be made, pauses the game and tells its players by DM. */
export function loseChannel(services: Services, matchId: string, lane: string): Promise<void> {
  return change(services, matchId, (draft) => {
    const { match, now } = draft;
    // The game may have moved while the failed post was on its way.
    draft.discarded = channelLane(match.channelId) !== lane;
    draft.reroute = { from: lane, to: null };
    if (match.status === 'lobby') match.status = 'ended';
    if (!isOpen(match) || match.pause?.cause === 'channel') return;
    match.pause = { cause: 'channel', since: match.pause?.since ?? now };
    const text =
      'I can no longer post in the channel of this game, so it is paused and nothing is lost. Use `/game move` in ' +
      'another channel of that server to carry on there, or `/game resume` in the old one once I can post in it.';
    for (const { id } of match.guildId === null ? [] : people(match))
      draft.jobs.push({ kind: 'whisper', participant: id, text, notice: false });
  });
}

/** Sends the posts that were kept back, and any still waiting, to this channel. */
function carryOnIn(draft: Draft, channelId: string, news: string): void {
  const { match } = draft;
  draft.reroute = { from: channelLane(match.channelId), to: channelLane(channelId) };
  match.channelId = channelId;
  endPauseFor(draft, 'channel');
  announce(draft, news);
  draft.jobs.push({ kind: 'board', mention: [] });
  carryOn(draft);
}

export function resume(draft: Draft, news: string): void {
  endPauseFor(draft, 'players');
  carryOnIn(draft, draft.match.channelId, news);
}

/** The bot is back in a server that it was removed from. */
export async function regainServer(services: Services, guildId: string): Promise<void> {
  for (const { id, pause } of await listMatches(services, { open: true, guildId })) {
    if (pause?.cause !== 'channel') continue;
    await change(services, id, (draft) =>
      carryOnIn(draft, draft.match.channelId, 'I am back, and so is the game.'),
    );
  }
}

/** Any player may rescue a game whose channel is gone. Moving a healthy one is for the host. */
export function moveHere(services: Services, matchId: string, caller: Caller): Promise<void> {
  return services.inTurn(`opening:${caller.guildId ?? caller.channelId}`, () =>
    change(services, matchId, async (draft) => {
      const { match } = draft;
      if (match.guildId === null || match.guildId !== caller.guildId)
        throw new Refusal('A game can only move within its own server.');
      requireRunning(match);
      if (!caller.manager) requireSeat(match, caller.userId);
      if (match.pause?.cause !== 'channel' && !isInCharge(match, caller)) {
        throw new Refusal('That game still has its channel, so only its host can move it. Ask them to.');
      }
      await requireFreeChannel(services, caller.channelId);
      carryOnIn(draft, caller.channelId, `${word(match.game.name)} carries on in this channel.`);
    }),
  );
}
