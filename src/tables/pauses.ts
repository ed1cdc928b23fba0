import { announce, change, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { channelLane } from './jobs.ts';
import { isInCharge, requireFreeChannel } from './lobby.ts';
import { people, requireSeat } from './participants.ts';
import { carryOn } from './posts.ts';
import { Refusal } from './refusal.ts';
import { endPauseFor } from './seats.ts';
import { requireRunning } from './stage.ts';
import { listTables } from './records.ts';
import { isOpen } from './table.ts';

/** Keeps the posts that could not be made, pauses the game and tells its players by DM. */
export function loseChannel(hall: Hall, tableId: string, lane: string): Promise<void> {
  return change(hall, tableId, (draft) => {
    const { table, now } = draft;
    // The game may have moved while the failed post was on its way.
    draft.discarded = channelLane(table.channelId) !== lane;
    draft.reroute = { from: lane, to: null };
    if (table.status === 'lobby') table.status = 'ended';
    if (!isOpen(table) || table.pause?.cause === 'channel') return;
    table.pause = { cause: 'channel', since: table.pause?.since ?? now };
    const text =
      'I can no longer post in the channel of this game, so it is paused and nothing is lost. Use `/game move` in ' +
      'another channel of that server to carry on there, or `/game resume` in the old one once I can post in it.';
    for (const { id } of table.guildId === null ? [] : people(table))
      draft.jobs.push({ kind: 'whisper', participant: id, text, notice: false });
  });
}

/** Sends the posts that were kept back, and any still waiting, to this channel. */
function carryOnIn(draft: Draft, channelId: string, news: string): void {
  const { table } = draft;
  draft.reroute = { from: channelLane(table.channelId), to: channelLane(channelId) };
  table.channelId = channelId;
  endPauseFor(draft, 'channel');
  announce(draft, news);
  draft.jobs.push({ kind: 'board', mention: [] });
  carryOn(draft);
}

export function resume(draft: Draft, news: string): void {
  endPauseFor(draft, 'players');
  carryOnIn(draft, draft.table.channelId, news);
}

/** The bot is back in a server that it was removed from. */
export async function regainServer(hall: Hall, guildId: string): Promise<void> {
  for (const { id, pause } of await listTables(hall, { open: true, guildId })) {
    if (pause?.cause !== 'channel') continue;
    await change(hall, id, (draft) =>
      carryOnIn(draft, draft.table.channelId, 'I am back, and so is the game.'),
    );
  }
}

/** Any player may rescue a game whose channel is gone. Moving a healthy one is for the host. */
export function moveHere(hall: Hall, tableId: string, caller: Caller): Promise<void> {
  return hall.inTurn(`opening:${caller.guildId ?? caller.channelId}`, () =>
    change(hall, tableId, async (draft) => {
      const { table } = draft;
      if (table.guildId === null || table.guildId !== caller.guildId)
        throw new Refusal('A game can only move within its own server.');
      requireRunning(table);
      if (!caller.manager) requireSeat(table, caller.userId);
      if (table.pause?.cause !== 'channel' && !isInCharge(table, caller)) {
        throw new Refusal('That game still has its channel, so only its host can move it. Ask them to.');
      }
      await requireFreeChannel(hall, caller.channelId);
      carryOnIn(draft, caller.channelId, `${table.game.name} carries on in this channel.`);
    }),
  );
}
