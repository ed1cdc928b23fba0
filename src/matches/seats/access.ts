import { message, Refusal, type Message } from '../../language/index.ts';
import { matchById, openMatchIn } from '../../store/matches.ts';
import { salvage } from '../damage/salvage.ts';
import { load, readOrRefuse, type MatchRequest } from '../model/load.ts';
import { isOpen, type Match } from '../model/match.ts';
import type { Caller, Services } from '../services.ts';
import { noteDeparture } from './seats.ts';

/** A match can be reached from its own channel, and by its players from anywhere while they are in its server. */
async function obstacleTo(request: MatchRequest): Promise<Message | undefined> {
  const { services, match, caller } = request;
  const { guildId, channelId } = match;
  if (channelId === caller.channelId) return undefined;
  const nearby = guildId !== null && guildId === caller.guildId;
  if (!match.participants.some(({ userId }) => userId === caller.userId))
    return nearby && isOpen(match)
      ? message('played-in-channel', { channel: channelId })
      : message('played-elsewhere');
  if (nearby || guildId === null || !isOpen(match)) return undefined;
  const membership = await services.messenger.membership(guildId, caller.userId);
  if (membership === 'member') return undefined;
  if (membership === 'unknown')
    return message('bot-left-server', { days: services.limits.daysAfterRemoval ?? 0 });
  await noteDeparture(request, caller.userId);
  return message('you-left-server');
}

/** Managing one server gives no say in another's games. */
export function requestAbout(services: Services, match: Match, caller: Caller): MatchRequest {
  return {
    services,
    match,
    caller: { ...caller, manager: caller.manager && caller.guildId === match.guildId },
  };
}

export async function mayReach(request: MatchRequest): Promise<boolean> {
  return (await obstacleTo(request)) === undefined;
}

/** A match that a control or an option names, if this caller may reach it from where they are. */
export async function reach(services: Services, caller: Caller, id: string): Promise<MatchRequest> {
  const request = requestAbout(services, (await load(services, id)).match, caller);
  const obstacle = await obstacleTo(request);
  if (obstacle) throw new Refusal(obstacle);
  return request;
}

/** For what only a match in a channel has: a lobby, votes, and seats that change hands. */
export function shared(request: MatchRequest): MatchRequest {
  if (request.match.private) throw new Refusal(message('private-only'));
  return request;
}

/** Like `reach`, but in its own channel it gives even a match whose record is damaged. */
export async function reachToEnd(services: Services, caller: Caller, id?: string): Promise<MatchRequest> {
  const row = await openMatchIn(services.db, caller.channelId);
  if (row && (id === undefined || id === row.id))
    return requestAbout(services, await salvage(services, row), caller);
  if (id === undefined) throw new Refusal(message('no-game-here'));
  return shared(await reach(services, caller, id));
}

/** A match anywhere in the caller's server. Whoever asks must check that the caller can see its channel. */
export async function reachInServer(
  services: Services,
  caller: Caller,
  id: string,
  toEnd: boolean,
): Promise<MatchRequest> {
  const row = await matchById(services.db, id);
  if (!row?.guildId || row.guildId !== caller.guildId) throw new Refusal(message('advert-gone'));
  return { services, caller, match: await (toEnd ? salvage : readOrRefuse)(services, row) };
}
