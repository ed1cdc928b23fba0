import { createHash } from 'node:crypto';
import { playerRange } from '../../engine/setup.ts';
import { message, Refusal, word } from '../../language/index.ts';
import { profileOf } from '../../users/profiles.ts';
import { change, type Draft } from '../model/change.ts';
import { requireInstalled } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { capacityOf, isOpen, variantAt, type Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import {
  addParticipant,
  isInCharge,
  passHostOn,
  people,
  seated,
  seatOf,
  type Newcomer,
} from '../model/participants.ts';
import { openAdmission, type Participant } from '../model/record.ts';
import { actorOf, announce } from '../outbox/announcements.ts';
import type { Caller } from '../services.ts';
import { closeAllVotes } from '../votes/counting.ts';
import { noteLobbyActivity } from './idle.ts';
import { withRoomFor } from './limits.ts';
import { startIfFull } from './start.ts';
import { noteAct } from '../seats/moderators.ts';

export function requireLobby(match: Match): void {
  if (match.status === 'running') throw new Refusal(message('game-already-started'));
  if (!isOpen(match)) throw new Refusal(message('lobby-closed'));
  requireInstalled(match);
}

export function changeLobby<T>(request: MatchRequest, work: (draft: Draft) => T | Promise<T>): Promise<T> {
  return change(request, async (draft) => {
    requireLobby(draft.match);
    noteLobbyActivity(draft, request.caller.userId);
    draft.jobs.push({ kind: 'lobby' });
    const result = await work(draft);
    startIfFull(request.services, draft, request.caller);
    return result;
  });
}

export function requireHost(
  match: Match,
  caller: Caller,
  deed: 'add' | 'remove' | 'options' | 'start' | 'invite',
): void {
  if (isInCharge(match, caller)) return;
  const host = { written: word(match.participants[match.host]?.name ?? message('former-player')) };
  throw new Refusal(message('host-only', { host, deed }));
}

/** Lets a lobby know a user again without holding their id. */
export function markOf({ id }: Match, userId: string): string {
  return createHash('sha256').update(`${id} ${userId}`).digest('base64');
}

/** Points the options that a rematch has kept for this person at them. */
export function takeReserved(match: Match, { id, userId }: Participant): void {
  const theirs = match.reserved.filter(({ mark }) => userId !== null && mark === markOf(match, userId));
  for (const { option } of theirs) match.options[option] ??= String(id + 1);
  match.reserved = match.reserved.filter((one) => !theirs.includes(one));
}

export function seatInLobby(match: Match, newcomer: Newcomer): Participant {
  const variant = variantAt(match);
  if (seated(match).length >= variant.players.max) {
    throw new Refusal(
      message('lobby-full', { game: match.game.name, variant: variant.name, range: playerRange(variant) }),
    );
  }
  if (seated(match).length >= capacityOf(match)) throw new Refusal(message('seats-taken'));
  const participant = addParticipant(match, newcomer, { seat: 0, place: match.participants.length });
  takeReserved(match, participant);
  return participant;
}

/** Nobody has seen a secret yet, so someone who leaves a lobby leaves no trace in it. */
export function unseat(draft: Draft, leaver: Participant): void {
  const { match, now } = draft;
  const host = match.participants[match.host];
  const named = match.game.options.flatMap(({ id, kind }) =>
    kind === 'seat' && id in match.options
      ? [{ id, one: match.participants[Number(match.options[id]) - 1] }]
      : [],
  );
  closeAllVotes(draft);
  match.participants = match.participants.filter((one) => one !== leaver);
  match.participants.forEach((one, id) => Object.assign(one, { id, place: id }));
  for (const { id, one } of named) match.options[id] = one && one !== leaver ? String(one.id + 1) : '';
  match.host = host && host !== leaver ? host.id : -1;
  const heir = passHostOn(match);
  if (heir) announce(draft, message('news-host', { host: refer(heir) }), { tell: [heir] });
  if (heir && match.lobbyClock) match.lobbyClock.hostActive = now;
  if (people(match).length === 0)
    Object.assign(match, { status: 'ended', barred: [], reserved: [], admission: openAdmission() });
}

export function joinLobby(request: MatchRequest): Promise<void> {
  const { services, caller } = request;
  return withRoomFor(services, caller.userId, (requireRoom) =>
    changeLobby(request, (draft) => {
      const { match } = draft;
      if (seatOf(match, caller.userId)) throw new Refusal(message('already-in-lobby'));
      const { invitation, guests, autostart } = match.admission;
      const mark = markOf(match, caller.userId);
      if (match.barred.includes(mark)) throw new Refusal(message('removed-from-lobby'));
      if (invitation && !guests.includes(mark)) throw new Refusal(message('not-invited'));
      requireRoom();
      seatInLobby(match, caller);
      const host = match.participants[match.host];
      if (host && !autostart && seated(match).length === capacityOf(match))
        announce(draft, message('news-lobby-full', { host: refer(host) }), { tell: [host] });
    }),
  );
}

export function leaveLobby(request: MatchRequest): Promise<void> {
  return changeLobby(request, (draft) => {
    const person = seatOf(draft.match, request.caller.userId);
    if (!person) throw new Refusal(message('nothing-to-leave'));
    unseat(draft, person);
  });
}

/** They cannot join this lobby again. */
export function removePerson(request: MatchRequest, userId: string): Promise<void> {
  const { services, caller } = request;
  return changeLobby(request, async (draft) => {
    const { match } = draft;
    requireHost(match, caller, 'remove');
    const person = seatOf(match, userId);
    if (!person) throw new Refusal(message('user-has-no-seat'));
    if (userId === caller.userId) throw new Refusal(message('replace-yourself'));
    noteAct(draft, caller, 'remove', person);
    unseat(draft, person);
    match.barred.push(markOf(match, userId));
    const text = message('news-removed', { who: actorOf(match, caller).name });
    const { notify } = await profileOf(services.db, userId);
    draft.jobs.push({
      kind: 'announcement',
      text,
      mention: [],
      outsider: notify === 'none' ? undefined : userId,
    });
  });
}

const computersIn = (match: Match): Participant[] => seated(match).filter(({ kind }) => kind === 'computer');

/** `seen` is how many computers the pressed button knew of, so that a double tap counts once. Says if it did count. */
function changeComputers(
  request: MatchRequest,
  deed: 'add' | 'remove',
  seen: number | undefined,
  work: (draft: Draft) => void,
): Promise<boolean> {
  return changeLobby(request, (draft) => {
    requireHost(draft.match, request.caller, deed);
    draft.discarded = seen !== undefined && seen !== computersIn(draft.match).length;
    if (!draft.discarded) work(draft);
    noteAct(draft, request.caller, 'computers');
    return !draft.discarded;
  });
}

export function addComputer(request: MatchRequest, seen?: number): Promise<boolean> {
  return changeComputers(request, 'add', seen, ({ match }) => seatInLobby(match, null));
}

export function removeComputer(request: MatchRequest, seen?: number): Promise<boolean> {
  return changeComputers(request, 'remove', seen, (draft) => {
    const computer = computersIn(draft.match).at(-1);
    if (!computer) throw new Refusal(message('no-computer'));
    unseat(draft, computer);
  });
}
