import { message, Refusal, sentences, type Message, type Value } from '../../language/index.ts';
import { announce, change, type Draft } from '../model/change.ts';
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
import { endPauseFor } from '../pauses/pauses.ts';
import { continuePlay } from '../play/posting.ts';
import { updateWaits } from '../play/waiting.ts';

function vacate(match: Match, leaver: Participant, presence: 'away' | 'gone'): void {
  Object.assign(leaver, {
    presence,
    wait: null,
    silentSince: null,
    plan: null,
    planStopped: null,
    prompt: leaver.prompt + 1,
  });
  match.votes = match.votes.filter(({ proposal }) => proposal !== `replace-${leaver.id}`);
  match.invitations = match.invitations.filter(({ participant }) => participant !== leaver.id);
  playOf(match).undo = [];
}

/** Tells the channel, and passes the seat's question on to its new holder. */
function settle(draft: Draft, text: Message): void {
  const host = passHostOn(draft.match);
  announce(draft, sentences(text, host && message('news-host', { host: refer(host) })));
  updateWaits(draft);
  continuePlay(draft);
}

export function handOver(
  draft: Draft,
  leaver: Participant,
  to: Newcomer,
  presence: 'away' | 'gone',
  text: (who: { leaver: Value; heir: Value }) => Message,
): void {
  const { match } = draft;
  const awaited = leaver.wait !== null;
  vacate(match, leaver, presence);
  const heir = addParticipant(match, to, leaver);
  heir.lastMove = leaver.lastMove;
  if (to && awaited) playOf(match).latest = { participant: heir.id, at: draft.now };
  // Left to themselves, computers would finish the game in seconds, before anyone could come back to it.
  const deserted = people(match).length === 0;
  if (deserted) match.pause ??= { cause: 'empty', since: draft.now };
  else endPauseFor(draft, 'empty');
  settle(
    draft,
    sentences(text({ leaver: refer(leaver), heir: refer(heir) }), deserted && message('news-deserted')),
  );
}

export function handToComputer(request: MatchRequest): Promise<void> {
  return change(request, (draft) => {
    const person = requireSeat(draft.match, request.caller.userId);
    requireRunning(draft.match);
    handOver(draft, person, null, 'away', (who) => message('news-handed-over', who));
  });
}

/** Someone who has left the server cannot play. Their seat is kept for them, in case they come back. */
export function noteDeparture(loaded: Loaded, userId: string): Promise<void> {
  return change(loaded, (draft) => {
    const person = draft.match.status === 'running' ? seatOf(draft.match, userId) : undefined;
    draft.discarded = !person;
    if (person) handOver(draft, person, null, 'away', (who) => message('news-left-server', who));
  });
}

/** The computer player that holds the seat which this user handed over. */
export function keeperFor(
  match: Match,
  userId: string,
): { owner: Participant; keeper: Participant } | undefined {
  const owner = match.participants.findLast((one) => one.userId === userId);
  const keeper = seated(match).find(({ place, kind }) => place === owner?.place && kind === 'computer');
  return owner?.presence === 'away' && keeper ? { owner, keeper } : undefined;
}

export function reclaim(request: MatchRequest): Promise<void> {
  const { userId } = request.caller;
  return change(request, (draft) => {
    const { match } = draft;
    requireRunning(match);
    if (seatOf(match, userId)) throw new Refusal(message('already-seated'));
    const kept = keeperFor(match, userId);
    if (!kept) throw new Refusal(message('no-seat-kept'));
    const { owner, keeper } = kept;
    vacate(match, keeper, 'gone');
    owner.presence = 'seated';
    playOf(match).latest = { participant: owner.id, at: draft.now };
    endPauseFor(draft, 'empty');
    settle(draft, message('news-reclaimed', { owner: refer(owner) }));
  });
}
