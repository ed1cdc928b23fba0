import { listMatches } from '../model/load.ts';
import { isLive, type Match } from '../model/match.ts';
import { seatOf } from '../model/participants.ts';
import { isAutomatic } from '../play/waiting.ts';
import type { Services } from '../services.ts';
import { keeperFor } from '../seats/seats.ts';

function waitingSince(match: Match, userId: string): number {
  const person = seatOf(match, userId);
  const needed = person && isLive(match) && match.installed && !isAutomatic(match, person);
  return (needed ? person.wait?.since : undefined) ?? Number.MAX_SAFE_INTEGER;
}

/** The open matches in which a user has a seat, or one kept for them: first those waiting for them, the longest wait at the top. */
export async function openMatchesOf(services: Services, userId: string, except?: string): Promise<Match[]> {
  const named = await listMatches(services, { open: true, named: userId, except });
  const matches = named.filter((match) => seatOf(match, userId) ?? keeperFor(match, userId));
  return matches.sort((a, b) => waitingSince(a, userId) - waitingSince(b, userId));
}

export async function matchesAwaiting(services: Services, userId: string, except?: string): Promise<Match[]> {
  const matches = await openMatchesOf(services, userId, except);
  return matches.filter((match) => waitingSince(match, userId) < Number.MAX_SAFE_INTEGER);
}
