import { createHash } from 'node:crypto';
import { announce, change, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { requireRoomFor } from '../lobby/lobby.ts';
import { token } from '../model/names.ts';
import {
  addParticipant,
  passHostOn,
  people,
  requireSeat,
  seated,
  seatOf,
  type Newcomer,
} from '../model/participants.ts';
import { carryOn } from '../outbox/posts.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf, stateOf } from '../model/saves.ts';
import { requireRunning } from '../model/guards.ts';
import type { Participant, Match } from '../model/match.ts';
import { updateWaits } from '../play/waiting.ts';

export function barOf(match: Match, userId: string): string {
  return createHash('sha256')
    .update(`barred ${playOf(match).seed} ${userId}`)
    .digest('base64');
}

function vacate(match: Match, leaver: Participant, standing: 'away' | 'gone'): void {
  Object.assign(leaver, {
    standing,
    wait: null,
    silentSince: null,
    plan: null,
    planStopped: null,
    prompt: leaver.prompt + 1,
  });
  match.votes = match.votes.filter(({ motion }) => motion !== `replace-${leaver.id}`);
  match.invitations = match.invitations.filter(({ participant }) => participant !== leaver.id);
  playOf(match).undo = [];
}

/** Tells the match, and passes the seat's question on to its new holder. */
function settle(draft: Draft, news: string): void {
  const host = passHostOn(draft.match);
  announce(draft, host ? `${news} ${token(host)} is now the host.` : news);
  updateWaits(draft, stateOf(draft.match));
  carryOn(draft);
}

/** `news` is given the token of whoever takes the seat. */
export function handOver(
  draft: Draft,
  leaver: Participant,
  to: Newcomer,
  standing: 'away' | 'gone',
  news: (heir: string) => string,
): void {
  const { match } = draft;
  const awaited = leaver.wait !== null;
  vacate(match, leaver, standing);
  const heir = addParticipant(match, to, leaver);
  heir.lastMove = leaver.lastMove;
  if (to && awaited) playOf(match).latest = { participant: heir.id, at: draft.now };
  // Left to themselves, computers would finish the game in seconds, before anyone could come back to it.
  const deserted = people(match).length === 0;
  if (deserted) match.pause ??= { cause: 'empty', since: draft.now };
  else endPauseFor(draft, 'empty');
  settle(draft, `${news(token(heir))}${deserted ? ' With no people left, the game is paused.' : ''}`);
}

export function endPauseFor({ match, now }: Draft, cause: NonNullable<Match['pause']>['cause']): void {
  if (match.pause?.cause !== cause) return;
  match.pastPauses = [...match.pastPauses.slice(-20), { from: match.pause.since, until: now }];
  match.pause = people(match).length === 0 ? { cause: 'empty', since: now } : null;
}

export function handToComputer(services: Services, matchId: string, caller: Caller): Promise<void> {
  return change(services, matchId, (draft) => {
    const person = requireSeat(draft.match, caller.userId);
    requireRunning(draft.match);
    handOver(draft, person, null, 'away', (heir) => `${token(person)} has handed their seat to ${heir}.`);
  });
}

/** Someone who has left the server cannot play. Their seat is kept for them, in case they come back. */
export function noteDeparture(services: Services, matchId: string, userId: string): Promise<void> {
  return change(services, matchId, (draft) => {
    const person = draft.match.status === 'running' ? seatOf(draft.match, userId) : undefined;
    draft.discarded = !person;
    if (person)
      handOver(
        draft,
        person,
        null,
        'away',
        (heir) => `${token(person)} has left the server, so ${heir} takes their seat.`,
      );
  });
}

export function reclaim(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return change(services, matchId, (draft) => {
    const { match } = draft;
    requireRunning(match);
    if (seatOf(match, caller.userId))
      throw new Refusal('You already have your seat. Use `/play` to open your panel.');
    const owner = match.participants.findLast(({ userId }) => userId === caller.userId);
    const keeper = seated(match).find(({ place, kind }) => place === owner?.place && kind === 'computer');
    if (owner?.standing !== 'away' || !keeper) {
      throw new Refusal(
        'The computer is not keeping a seat for you here. A player can offer you theirs with `/game substitute`.',
      );
    }
    vacate(match, keeper, 'gone');
    owner.standing = 'seated';
    playOf(match).latest = { participant: owner.id, at: draft.now };
    endPauseFor(draft, 'empty');
    settle(draft, `${token(owner)} has taken their seat back from the computer.`);
    return match;
  });
}

/** Whoever has seen one seat's secrets never takes another. */
function requireUnbiased(match: Match, userId: string, seat: number, who: 'You have' | 'They have'): void {
  if (seatOf(match, userId))
    throw new Refusal(`${who} a seat in this game already. Someone from outside it must take this one.`);
  const seenAnother = match.participants.some((one) => one.userId === userId && one.seat !== seat);
  if (seenAnother || match.barred.includes(barOf(match, userId))) {
    throw new Refusal(`${who} seen another seat's secrets in this game. Someone else must take this one.`);
  }
}

/** Offers a seat to a user, who must accept. Its holder plays on until they do. */
export function invite(draft: Draft, holder: Participant, userId: string): void {
  const { match } = draft;
  if (match.guildId === null)
    throw new Refusal('A game in a DM cannot take a substitute, since nobody else can see it.');
  requireUnbiased(match, userId, holder.seat, 'They have');
  match.invitations = [
    ...match.invitations.filter(({ participant }) => participant !== holder.id),
    { userId, participant: holder.id },
  ];
  announce(draft, `The seat of ${token(holder)} is on offer to a substitute, who must accept it.`, {
    kind: 'accept',
    participant: holder.id,
  });
}

export function accept(
  services: Services,
  matchId: string,
  caller: Caller,
  participant?: number,
): Promise<Match> {
  return change(services, matchId, async (draft) => {
    const { match } = draft;
    requireRunning(match);
    const invitation = match.invitations.find(
      (one) => one.userId === caller.userId && one.participant === (participant ?? one.participant),
    );
    const holder = invitation && match.participants[invitation.participant];
    if (!holder)
      throw new Refusal(
        'No seat in this game is on offer to you. A player can offer theirs with `/game substitute`.',
      );
    requireUnbiased(match, caller.userId, holder.seat, 'You have');
    await requireRoomFor(services, caller.userId);
    for (const former of match.participants)
      if (former.place === holder.place && former.standing === 'away') former.standing = 'gone';
    handOver(draft, holder, caller, 'gone', (heir) => `${heir} takes over from ${token(holder)}.`);
    return match;
  });
}
