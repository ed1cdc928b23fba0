import { message, Refusal, sentences, type Message, type Value } from '../../language/index.ts';
import { change, type Draft } from '../model/change.ts';
import { playOf, requireRunning } from '../model/guards.ts';
import type { Loaded, MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import {
  addParticipant,
  passHostOn,
  people,
  requireSeat,
  seated,
  seatOf,
  type Newcomer,
} from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { actorOf, announce, type Actor } from '../outbox/announcements.ts';
import { endPauseFor } from '../pauses/pauses.ts';
import { continuePlay } from '../play/posting.ts';
import { raisePrompt, updateWaits } from '../play/waiting.ts';
import { endEarly } from '../votes/end-early.ts';

/** An offer of the seat follows it to the computer that keeps it, and lapses otherwise. */
function vacate(
  { match, now }: Draft,
  leaver: Participant,
  presence: 'away' | 'gone',
  keeper?: number,
): void {
  Object.assign(leaver, { presence, wait: null, silentSince: null, plan: null, planStopped: null });
  raisePrompt(leaver, now);
  match.handovers.push({ afterMove: playOf(match).moves, from: leaver.id });
  match.invitations = match.invitations.flatMap((offer) => {
    if (offer.participant !== leaver.id) return [offer];
    return keeper === undefined ? [] : [{ ...offer, participant: keeper }];
  });
  playOf(match).undo = [];
}

/** Nobody is seated, and nobody could take a seat back. */
export function isAbandoned({ participants }: Match): boolean {
  return participants.every(({ userId, presence }) => userId === null || presence === 'gone');
}

/** Tells those concerned, and passes the seat's question on to its new holder. */
function settle(draft: Draft, text: Message, by: Actor | undefined, affected: readonly Participant[]): void {
  const { match } = draft;
  const host = passHostOn(match);
  const tell = host ? [...affected, host] : affected;
  announce(draft, sentences(text, host && message('news-host', { host: refer(host) })), { by, tell });
  if (isAbandoned(match)) {
    endEarly(draft, message('news-abandoned'));
    return;
  }
  updateWaits(draft);
  continuePlay(draft);
}

interface Handover {
  /** The computer by default. */
  readonly to?: Newcomer;
  /** `away` keeps the seat for the leaver. */
  readonly presence: 'away' | 'gone';
  readonly by?: Actor;
  /** Someone else who loses by it. */
  readonly also?: Participant;
}

export function handOver(
  draft: Draft,
  leaver: Participant,
  { to = null, presence, by, also }: Handover,
  text: (who: { leaver: Value; heir: Value }) => Message,
): void {
  const { match, now } = draft;
  const awaited = leaver.wait !== null;
  vacate(draft, leaver, presence, presence === 'away' ? match.participants.length : undefined);
  const heir = addParticipant(match, to, leaver);
  if (to && awaited) playOf(match).latest = { participant: heir.id, at: now };
  if (to) draft.jobs.push({ kind: 'secrets-dm', seat: heir.seat, only: heir.id });
  // Left to themselves, computers would finish the game in seconds, before anyone could come back to it.
  const deserted = people(match).length === 0;
  if (deserted) match.pause ??= { cause: 'empty', since: now };
  else endPauseFor(draft, 'empty');
  const told = sentences(
    text({ leaver: refer(leaver), heir: refer(heir) }),
    deserted && !isAbandoned(match) && message('news-deserted'),
  );
  settle(draft, told, to ? { participant: heir, name: refer(heir) } : by, also ? [leaver, also] : [leaver]);
}

/** With `release`, anyone may take the seat. */
export function handToComputer(request: MatchRequest, release: boolean): Promise<void> {
  return change(request, (draft) => {
    const { match } = draft;
    const person = requireSeat(match, request.caller.userId);
    requireRunning(match);
    if (release) person.released = true;
    handOver(draft, person, { presence: 'away', by: actorOf(match, request.caller) }, (who) =>
      message('news-handed-over', who),
    );
  });
}

/** Someone who has left the server cannot play. They can have their seat back unless someone takes it first. */
export function noteDeparture(loaded: Loaded, userId: string): Promise<void> {
  return change(loaded, (draft) => {
    const person = draft.match.status === 'running' ? seatOf(draft.match, userId) : undefined;
    draft.discarded = !person;
    if (!person) return;
    person.released = true;
    const by = { participant: person, name: refer(person) };
    handOver(draft, person, { presence: 'away', by }, (who) => message('news-left-server', who));
  });
}

interface KeptSeat {
  readonly owner: Participant;
  readonly keeper: Participant;
}

/** The computer player that holds the seat which this user handed over. */
export function keeperFor(match: Match, userId: string): KeptSeat | undefined {
  const owner = match.participants.findLast((one) => one.userId === userId);
  const keeper = seated(match).find(({ place, kind }) => place === owner?.place && kind === 'computer');
  return owner?.presence === 'away' && keeper ? { owner, keeper } : undefined;
}

/** The person for whom this computer player keeps its seat. */
export function ownerOf({ participants }: Match, { place }: Participant): Participant | undefined {
  return participants.find((one) => one.place === place && one.presence === 'away');
}

export function giveBack(draft: Draft, { owner, keeper }: KeptSeat, text: Message, by?: Actor): void {
  vacate(draft, keeper, 'gone');
  Object.assign(owner, { presence: 'seated', keptUntil: null, released: undefined, missedRunning: 0 });
  if (by) playOf(draft.match).latest = { participant: owner.id, at: draft.now };
  endPauseFor(draft, 'empty');
  settle(draft, text, by, [owner]);
}

export function reclaim(request: MatchRequest): Promise<void> {
  const { caller } = request;
  return change(request, (draft) => {
    const { match } = draft;
    requireRunning(match);
    if (seatOf(match, caller.userId)) throw new Refusal(message('already-seated'));
    const kept = keeperFor(match, caller.userId);
    if (!kept) throw new Refusal(message('no-seat-kept'));
    giveBack(draft, kept, message('news-reclaimed', { owner: refer(kept.owner) }), actorOf(match, caller));
  });
}
