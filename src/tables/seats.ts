import { createHash } from 'node:crypto';
import { announce, change, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { requireRoomFor } from './lobby.ts';
import { token } from './names.ts';
import {
  addParticipant,
  passHostOn,
  people,
  requireSeat,
  seated,
  seatOf,
  type Newcomer,
} from './participants.ts';
import { carryOn } from './posts.ts';
import { Refusal } from './refusal.ts';
import { playOf, stateOf } from './saves.ts';
import { requireRunning } from './stage.ts';
import type { Participant, Table } from './table.ts';
import { updateWaits } from './waiting.ts';

export function barOf(table: Table, userId: string): string {
  return createHash('sha256')
    .update(`barred ${playOf(table).seed} ${userId}`)
    .digest('base64');
}

function vacate(table: Table, leaver: Participant, standing: 'away' | 'gone'): void {
  Object.assign(leaver, {
    standing,
    wait: null,
    silentSince: null,
    plan: null,
    planStopped: null,
    prompt: leaver.prompt + 1,
  });
  table.votes = table.votes.filter(({ motion }) => motion !== `replace-${leaver.id}`);
  table.invitations = table.invitations.filter(({ participant }) => participant !== leaver.id);
  playOf(table).undo = [];
}

/** Tells the table, and passes the seat's question on to its new holder. */
function settle(draft: Draft, news: string): void {
  const host = passHostOn(draft.table);
  announce(draft, host ? `${news} ${token(host)} is now the host.` : news);
  updateWaits(draft, stateOf(draft.table));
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
  const { table } = draft;
  const awaited = leaver.wait !== null;
  vacate(table, leaver, standing);
  const heir = addParticipant(table, to, leaver);
  heir.lastMove = leaver.lastMove;
  if (to && awaited) playOf(table).latest = { participant: heir.id, at: draft.now };
  // Left to themselves, computers would finish the game in seconds, before anyone could come back to it.
  const deserted = people(table).length === 0;
  if (deserted) table.pause ??= { cause: 'empty', since: draft.now };
  else endPauseFor(draft, 'empty');
  settle(draft, `${news(token(heir))}${deserted ? ' With no people left, the game is paused.' : ''}`);
}

export function endPauseFor({ table, now }: Draft, cause: NonNullable<Table['pause']>['cause']): void {
  if (table.pause?.cause !== cause) return;
  table.pastPauses = [...table.pastPauses.slice(-20), { from: table.pause.since, until: now }];
  table.pause = people(table).length === 0 ? { cause: 'empty', since: now } : null;
}

export function handToComputer(hall: Hall, tableId: string, caller: Caller): Promise<void> {
  return change(hall, tableId, (draft) => {
    const person = requireSeat(draft.table, caller.userId);
    requireRunning(draft.table);
    handOver(draft, person, null, 'away', (heir) => `${token(person)} has handed their seat to ${heir}.`);
  });
}

/** Someone who has left the server cannot play. Their seat is kept for them, in case they come back. */
export function noteDeparture(hall: Hall, tableId: string, userId: string): Promise<void> {
  return change(hall, tableId, (draft) => {
    const person = draft.table.status === 'running' ? seatOf(draft.table, userId) : undefined;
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

export function reclaim(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return change(hall, tableId, (draft) => {
    const { table } = draft;
    requireRunning(table);
    if (seatOf(table, caller.userId))
      throw new Refusal('You already have your seat. Use `/play` to open your panel.');
    const owner = table.participants.findLast(({ userId }) => userId === caller.userId);
    const keeper = seated(table).find(({ place, kind }) => place === owner?.place && kind === 'computer');
    if (owner?.standing !== 'away' || !keeper) {
      throw new Refusal(
        'The computer is not keeping a seat for you here. A player can offer you theirs with `/game substitute`.',
      );
    }
    vacate(table, keeper, 'gone');
    owner.standing = 'seated';
    playOf(table).latest = { participant: owner.id, at: draft.now };
    endPauseFor(draft, 'empty');
    settle(draft, `${token(owner)} has taken their seat back from the computer.`);
    return table;
  });
}

/** Whoever has seen one seat's secrets never takes another. */
function requireUnbiased(table: Table, userId: string, seat: number, who: 'You have' | 'They have'): void {
  if (seatOf(table, userId))
    throw new Refusal(`${who} a seat in this game already. Someone from outside it must take this one.`);
  const seenAnother = table.participants.some((one) => one.userId === userId && one.seat !== seat);
  if (seenAnother || table.barred.includes(barOf(table, userId))) {
    throw new Refusal(`${who} seen another seat's secrets in this game. Someone else must take this one.`);
  }
}

/** Offers a seat to a user, who must accept. Its holder plays on until they do. */
export function invite(draft: Draft, holder: Participant, userId: string): void {
  const { table } = draft;
  if (table.guildId === null)
    throw new Refusal('A game in a DM cannot take a substitute, since nobody else can see it.');
  requireUnbiased(table, userId, holder.seat, 'They have');
  table.invitations = [
    ...table.invitations.filter(({ participant }) => participant !== holder.id),
    { userId, participant: holder.id },
  ];
  announce(draft, `The seat of ${token(holder)} is on offer to a substitute, who must accept it.`, {
    kind: 'accept',
    participant: holder.id,
  });
}

export function accept(hall: Hall, tableId: string, caller: Caller, participant?: number): Promise<Table> {
  return change(hall, tableId, async (draft) => {
    const { table } = draft;
    requireRunning(table);
    const invitation = table.invitations.find(
      (one) => one.userId === caller.userId && one.participant === (participant ?? one.participant),
    );
    const holder = invitation && table.participants[invitation.participant];
    if (!holder)
      throw new Refusal(
        'No seat in this game is on offer to you. A player can offer theirs with `/game substitute`.',
      );
    requireUnbiased(table, caller.userId, holder.seat, 'You have');
    await requireRoomFor(hall, caller.userId);
    for (const former of table.participants)
      if (former.place === holder.place && former.standing === 'away') former.standing = 'gone';
    handOver(draft, holder, caller, 'gone', (heir) => `${heir} takes over from ${token(holder)}.`);
    return table;
  });
}
