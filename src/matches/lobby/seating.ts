import { playerRange } from '../../engine/setup.ts';
import { message, Refusal, word } from '../../language/index.ts';
import { change, type Draft } from '../model/change.ts';
import { requireInstalled } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { isOpen, variantAt, type Match } from '../model/match.ts';
import {
  addParticipant,
  isInCharge,
  passHostOn,
  people,
  seated,
  seatOf,
  type Newcomer,
} from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import type { Caller } from '../services.ts';
import { requireRoomFor } from './limits.ts';

export function changeLobby(request: MatchRequest, work: (draft: Draft) => unknown): Promise<void> {
  return change(request, async (draft) => {
    const { match } = draft;
    if (match.status === 'running') throw new Refusal(message('game-already-started'));
    if (!isOpen(match)) throw new Refusal(message('lobby-closed'));
    requireInstalled(match);
    draft.jobs.push({ kind: 'lobby' });
    await work(draft);
  });
}

export function requireHost(
  match: Match,
  caller: Caller,
  deed: 'add' | 'remove' | 'options' | 'start',
): void {
  if (isInCharge(match, caller)) return;
  const host = { written: word(match.participants[match.host]?.name ?? message('former-player')) };
  throw new Refusal(message('host-only', { host, deed }));
}

export function seatInLobby(match: Match, newcomer: Newcomer): void {
  const variant = variantAt(match);
  if (seated(match).length >= variant.players.max) {
    throw new Refusal(
      message('lobby-full', { game: match.game.name, variant: variant.name, range: playerRange(variant) }),
    );
  }
  addParticipant(match, newcomer, { seat: 0, place: match.participants.length });
}

/** Nobody has seen a secret yet, so someone who leaves a lobby leaves no trace in it. */
export function unseat(match: Match, leaver: Participant): void {
  const host = match.participants[match.host];
  const named = match.game.options.flatMap(({ id, kind }) =>
    kind === 'seat' ? [{ id, one: match.participants[Number(match.options[id]) - 1] }] : [],
  );
  match.participants = match.participants.filter((one) => one !== leaver);
  match.participants.forEach((one, id) => Object.assign(one, { id, place: id }));
  for (const { id, one } of named) match.options[id] = one && one !== leaver ? String(one.id + 1) : '';
  match.host = host && host !== leaver ? host.id : -1;
  match.votes = [];
  passHostOn(match);
  if (people(match).length === 0) match.status = 'ended';
}

export function joinLobby(request: MatchRequest): Promise<void> {
  const { services, caller } = request;
  return changeLobby(request, async ({ match }) => {
    if (seatOf(match, caller.userId)) throw new Refusal(message('already-in-lobby'));
    await requireRoomFor(services, caller.userId);
    seatInLobby(match, caller);
  });
}

export function leaveLobby(request: MatchRequest): Promise<void> {
  return changeLobby(request, ({ match }) => {
    const person = seatOf(match, request.caller.userId);
    if (!person) throw new Refusal(message('nothing-to-leave'));
    unseat(match, person);
  });
}

export function addComputer(request: MatchRequest): Promise<void> {
  return changeLobby(request, ({ match }) => {
    requireHost(match, request.caller, 'add');
    seatInLobby(match, null);
  });
}

export function removeComputer(request: MatchRequest): Promise<void> {
  return changeLobby(request, ({ match }) => {
    requireHost(match, request.caller, 'remove');
    const computer = seated(match).findLast(({ kind }) => kind === 'computer');
    if (!computer) throw new Refusal(message('no-computer'));
    unseat(match, computer);
  });
}
