import type { ListingColumns } from '../../store/listings.ts';
import { capacityOf, isLive, isOpen, type Match } from './match.ts';
import { people, seated } from './participants.ts';
import type { Participant } from './record.ts';

/** What a match offers a stranger. */
export type Advert = 'lobby' | 'seat';

function takesStrangers({ guildId, admission, installed, salvaged }: Match): boolean {
  return guildId !== null && !admission.invitation && installed && !salvaged;
}

/** Whether a stranger could take a seat that someone gave up now. The last person's game stays their own. */
export function couldSpareSeat(match: Match): boolean {
  return takesStrangers(match) && people(match).length > 1;
}

/** The computers that stand in for a person who has gone for good, or whose seat anyone may take. */
export function vacantSeats(match: Match): Participant[] {
  const { participants } = match;
  if (!isLive(match) || !takesStrangers(match) || people(match).length === 0) return [];
  return seated(match).filter(
    ({ kind, place }) =>
      kind === 'computer' &&
      // Whoever began the game in a place has it for their id.
      participants[place]?.kind === 'person' &&
      !participants.some((one) => one.place === place && one.presence === 'away' && !one.released),
  );
}

export function advertOf(match: Match): Advert | null {
  if (match.status !== 'lobby') return vacantSeats(match).length > 0 ? 'seat' : null;
  return takesStrangers(match) && seated(match).length < capacityOf(match) ? 'lobby' : null;
}

/** Since when it has stood still. A nudge, a vote or another player's move does not change this. */
export function waitingSince(match: Match, now: number): number {
  if (match.status === 'lobby') return match.lobbyClock?.active ?? now;
  return Math.min(match.pause?.since ?? now, ...seated(match).flatMap(({ wait }) => wait?.since ?? []));
}

export function listingColumns(match: Match, now: number): ListingColumns {
  const listed = match.guildId !== null && isOpen(match);
  return { advert: advertOf(match), waitingSince: listed ? new Date(waitingSince(match, now)) : null };
}
