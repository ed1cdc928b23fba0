import { privateMatchOf, privateMatchSince, touchMatch } from '../../store/private-matches.ts';
import { HOUR } from '../../users/calendar.ts';
import { soundMatchFrom, stateLoads } from '../damage/condition.ts';
import { matchIn, readOrRefuse, type Loaded } from '../model/load.ts';
import { privateKeyOf, type Match } from '../model/match.ts';
import { seatOf } from '../model/participants.ts';
import { storedPack } from '../model/pinning.ts';
import type { PrivateId } from '../model/record.ts';
import type { Caller, Services } from '../services.ts';
import { discard } from './discard.ts';

/** After this long, a move typed in the wrong channel is likelier than one meant for a private match. */
const SITTING = HOUR;

/** One that is damaged is thrown away, as nobody could end it and it would hold its key. */
export async function privateMatch(
  services: Services,
  userId: string,
  id: PrivateId,
): Promise<Match | undefined> {
  const row = await privateMatchOf(services.db, userId, privateKeyOf(id));
  if (!row) return undefined;
  const match = soundMatchFrom(row, services.games, await storedPack(services, row));
  if (match && stateLoads(match)) return match;
  await discard(services, row.id);
  return undefined;
}

/** What a typed move is for: the channel's game if the caller is playing it, or else a private one in hand. */
export async function matchInHand(services: Services, caller: Caller): Promise<Match | undefined> {
  const here = await matchIn(services, caller.channelId);
  if (here?.status === 'running' && seatOf(here, caller.userId)) return here;
  const row = await privateMatchSince(services.db, caller.userId, services.now() - SITTING);
  return row ? readOrRefuse(services, row) : here;
}

/** Typed moves go to the private match whose panel was seen last, however long ago its last move was. */
export async function takeInHand({ services, match, saved }: Loaded): Promise<void> {
  if (match.private && match.status === 'running' && !saved)
    await touchMatch(services.db, match.id, services.now());
}
