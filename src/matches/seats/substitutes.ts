import { createHash } from 'node:crypto';
import { message, Refusal } from '../../language/index.ts';
import { requireRoomFor } from '../lobby/limits.ts';
import { announce, change } from '../model/change.ts';
import { playOf, requireRunning } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { isInCharge, requireSeat, seated, seatOf } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import type { Caller } from '../services.ts';
import { handOver, keeperFor } from './seats.ts';

/** Marks a user as having seen this match's secrets, without saying who they are. */
export function barOf(match: Match, userId: string): string {
  return createHash('sha256')
    .update(`barred ${playOf(match).seed} ${userId}`)
    .digest('base64');
}

/** Whoever has seen one seat's secrets never takes another. */
function requireUnbiased(match: Match, userId: string, seat: number, self: boolean): void {
  if (seatOf(match, userId)) throw new Refusal(message('substitute-seated', { self }));
  const seenAnother = match.participants.some((one) => one.userId === userId && one.seat !== seat);
  if (seenAnother || match.barred.includes(barOf(match, userId)))
    throw new Refusal(message('substitute-saw-secrets', { self }));
}

/** A player offers their own seat. The host may offer one that the computer holds. */
function holderOnOffer(match: Match, caller: Caller, named: string | undefined): Participant {
  const own = seatOf(match, caller.userId) ?? keeperFor(match, caller.userId)?.keeper;
  if (named === undefined) return own ?? requireSeat(match, caller.userId);
  const holder = seated(match).find(({ id }) => String(id) === named);
  if (!holder) throw new Refusal(message('unknown-seat'));
  if (holder !== own && (holder.kind !== 'computer' || !isInCharge(match, caller)))
    throw new Refusal(message('not-your-seat'));
  return holder;
}

/** Offers a seat to a user, who must accept. Its holder plays on until they do. */
export function offerSeat(request: MatchRequest, userId: string, seat?: string): Promise<void> {
  return change(request, (draft) => {
    const { match } = draft;
    requireRunning(match);
    const holder = holderOnOffer(match, request.caller, seat);
    if (match.guildId === null) throw new Refusal(message('substitute-in-dm'));
    requireUnbiased(match, userId, holder.seat, false);
    match.invitations = [
      ...match.invitations.filter(({ participant }) => participant !== holder.id),
      { userId, participant: holder.id },
    ];
    announce(draft, message('news-seat-offered', { holder: refer(holder) }), {
      kind: 'accept',
      participant: holder.id,
    });
  });
}

export function acceptSeat(request: MatchRequest, participant?: number): Promise<void> {
  const { services, caller } = request;
  return change(request, async (draft) => {
    const { match } = draft;
    requireRunning(match);
    const invitation = match.invitations.find(
      (one) => one.userId === caller.userId && one.participant === (participant ?? one.participant),
    );
    const holder = invitation && match.participants[invitation.participant];
    if (!holder) throw new Refusal(message('no-seat-offered'));
    requireUnbiased(match, caller.userId, holder.seat, true);
    await requireRoomFor(services, caller.userId);
    for (const former of match.participants)
      if (former.place === holder.place && former.presence === 'away') former.presence = 'gone';
    handOver(draft, holder, caller, 'gone', (who) => message('news-substituted', who));
  });
}
