import { joinLobby } from '../lobby/seating.ts';
import type { MatchRequest } from '../model/load.ts';
import { reclaim } from './seats.ts';
import { acceptSeat } from './substitutes.ts';

/** In a running game, joining means taking a seat that is offered to the caller or kept for them. */
export async function join(request: MatchRequest): Promise<'lobby' | 'game'> {
  const { match, caller } = request;
  const offered = match.invitations.some(({ userId }) => userId === caller.userId);
  const kept = match.participants.some(
    ({ userId, presence }) => userId === caller.userId && presence === 'away',
  );
  await (offered ? acceptSeat : kept ? reclaim : joinLobby)(request);
  return offered || kept ? 'game' : 'lobby';
}
