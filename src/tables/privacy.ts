import { findTables } from '../store/tables.ts';
import { deleteUser } from '../store/users.ts';
import { change, type Draft } from './draft.ts';
import type { Hall } from './hall.ts';
import { unseat } from './lobby.ts';
import { passHostOn, seatOf } from './participants.ts';
import { stateOf } from './saves.ts';
import { barOf, handOver } from './seats.ts';
import { isOpen, type Table } from './table.ts';

function loads(table: Table): boolean {
  try {
    stateOf(table);
    return true;
  } catch {
    return false;
  }
}

function forgetAt(draft: Draft, userId: string): void {
  const { table } = draft;
  const person = isOpen(table) ? seatOf(table, userId) : undefined;
  const theirs = table.participants.filter((one) => one.userId === userId);
  const inLobby = table.status === 'lobby';
  if (person && inLobby) {
    unseat(table, person);
    draft.jobs.push({ kind: 'lobby' });
  } else if (person && !loads(table)) {
    // A hand-over reads the state. This keeps the seat playable in case the game is ever mended.
    person.kind = 'computer';
  } else if (person) {
    handOver(
      draft,
      person,
      null,
      'gone',
      (heir) => `A player has had their data deleted, so ${heir} takes their seat.`,
    );
  }
  for (const one of theirs) {
    Object.assign(one, { userId: null, name: 'Former player', plan: null, planStopped: null, wait: null });
    if (one.standing === 'away') one.standing = 'gone';
  }
  if (isOpen(table)) passHostOn(table);
  table.invitations = table.invitations.filter((invitation) => invitation.userId !== userId);
  if (table.status === 'running' && theirs.length > 0) table.barred.push(barOf(table, userId));
  // A server's lobby stays, because its message must still be brought up to date.
  draft.deleted =
    (!inLobby || table.guildId === null) && table.participants.every((one) => one.userId === null);
}

/** Takes a user out of everything stored. Games that others played in carry on, or stay, without their name. */
export async function forget(hall: Hall, userId: string): Promise<void> {
  for (const { id } of await findTables(hall.db, { named: userId }))
    await change(hall, id, (draft) => forgetAt(draft, userId));
  await deleteUser(hall.db, userId);
}
