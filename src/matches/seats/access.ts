import { message, Refusal } from '../../language/index.ts';
import { load, type MatchRequest } from '../model/load.ts';
import { isOpen } from '../model/match.ts';
import type { Caller, Services } from '../services.ts';
import { noteDeparture } from './seats.ts';

/** A match that a control or an option names, if this caller may reach it from where they are. */
export async function reach(services: Services, caller: Caller, id: string): Promise<MatchRequest> {
  const request = { ...(await load(services, id)), caller };
  const { match } = request;
  if (match.channelId === caller.channelId) return request;
  const played = match.participants.some(({ userId }) => userId === caller.userId);
  if (played && !isOpen(match)) return request;
  if (played && caller.guildId === null && match.guildId !== null) {
    const membership = await services.messenger.membership(match.guildId, caller.userId);
    if (membership === 'member') return request;
    if (membership === 'unknown') throw new Refusal(message('bot-left-server'));
    await noteDeparture(request, caller.userId);
    throw new Refusal(message('you-left-server'));
  }
  const nearby = caller.guildId !== null && caller.guildId === match.guildId && isOpen(match);
  throw new Refusal(
    nearby ? message('played-in-channel', { channel: match.channelId }) : message('played-elsewhere'),
  );
}
