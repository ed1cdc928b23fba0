import { createHash } from 'node:crypto';
import { message, Refusal, sentences } from '../../language/index.ts';
import { withRoomFor } from '../lobby/limits.ts';
import { change, type Draft } from '../model/change.ts';
import { playOf, requireRunning } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { isInCharge, requireSeat, seated, seatOf } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import type { Caller } from '../services.ts';
import { handOver, keeperFor, ownerOf } from './seats.ts';
import { DAY } from '../../users/calendar.ts';
import { profileOf } from '../../users/profiles.ts';
import { actorOf, recordEvent } from '../outbox/announcements.ts';
import { noteAct, requireFairOffer } from './moderators.ts';

/** Each offer pings someone who has not asked to play. */
const OFFERS_A_DAY = 3;

/** Marks a user as having seen this match's secrets, without saying who they are. */
export function barOf(match: Match, userId: string): string {
  return createHash('sha256')
    .update(`barred ${playOf(match).seed} ${userId}`)
    .digest('base64');
}

/** Whoever has seen one seat's secrets never takes another. */
export function requireUnbiased(match: Match, userId: string, seat: number, self: boolean): void {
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
  return change(request, async (draft) => {
    const { match, now } = draft;
    requireRunning(match);
    const holder = holderOnOffer(match, request.caller, seat);
    if (match.guildId === null) throw new Refusal(message('substitute-in-dm'));
    requireUnbiased(match, userId, holder.seat, false);
    requireFairOffer(match, request.caller, userId);
    if (match.invitations.some((offer) => offer.userId === userId && offer.participant === holder.id))
      throw new Refusal(message('already-offered'));
    const recent = match.offeredAt.filter((time) => now - time < DAY);
    if (recent.length >= OFFERS_A_DAY)
      throw new Refusal(
        message('too-many-offers', { limit: OFFERS_A_DAY, when: { moment: Math.min(...recent) + DAY } }),
      );
    match.offeredAt = [...recent, now];
    if (seat !== undefined) noteAct(draft, request.caller, 'offer');
    match.invitations = [
      ...match.invitations.filter(({ participant }) => participant !== holder.id),
      { userId, participant: holder.id },
    ];
    const by = actorOf(match, request.caller);
    const text = message('news-seat-offered', { who: by.name, holder: refer(holder) });
    const { notify } = await profileOf(request.services.db, userId);
    const button = { kind: 'accept', participant: holder.id, quiet: notify === 'none' } as const;
    draft.jobs.push({
      kind: 'announcement',
      text,
      mention: [],
      button,
    });
    recordEvent(draft, text, by);
  });
}

export function takeOver(draft: Draft, holder: Participant, caller: Caller): void {
  const owner = ownerOf(draft.match, holder);
  if (owner) Object.assign(owner, { presence: 'gone', keptUntil: null });
  const also = owner?.userId === caller.userId ? undefined : owner;
  handOver(draft, holder, { to: caller, presence: 'gone', also }, (who) =>
    sentences(
      message('news-substituted', who),
      also && message('news-kept-seat-lost', { owner: refer(also) }),
    ),
  );
}

/** `offered` is whoever held the seat when it was offered, who may since have left it to the computer. */
export function acceptSeat(request: MatchRequest, offered?: number): Promise<void> {
  const { services, caller } = request;
  return withRoomFor(services, caller.userId, (requireRoom) =>
    change(request, (draft) => {
      const { match } = draft;
      requireRunning(match);
      const holder = match.invitations
        .flatMap(({ userId, participant }) =>
          userId === caller.userId ? (match.participants[participant] ?? []) : [],
        )
        .find(({ place }) => offered === undefined || place === match.participants[offered]?.place);
      if (!holder) throw new Refusal(message('no-seat-offered'));
      requireUnbiased(match, caller.userId, holder.seat, true);
      requireRoom();
      takeOver(draft, holder, caller);
    }),
  );
}
