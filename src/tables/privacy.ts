import { findTables } from '../store/tables.ts';
import { deleteUser } from '../store/users.ts';
import { change, type Draft } from './draft.ts';
import type { Hall } from './hall.ts';
import { unseat } from './lobby.ts';
import { seatOf } from './participants.ts';
import { barOf, handOver } from './seats.ts';
import { isOpen } from './table.ts';

function forgetAt(draft: Draft, userId: string): void {
  const { table } = draft;
  const person = isOpen(table) ? seatOf(table, userId) : undefined;
  const theirs = table.participants.filter((one) => one.userId === userId);
  if (person && table.status === 'lobby') {
    unseat(table, person);
    draft.jobs.push({ kind: 'lobby' });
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
  table.invitations = table.invitations.filter((invitation) => invitation.userId !== userId);
  if (table.status === 'running' && theirs.length > 0) table.barred.push(barOf(table, userId));
  draft.deleted = table.play !== null && table.participants.every((one) => one.userId === null);
}

/** Takes a user out of everything stored. Games that others played in carry on, or stay, without their name. */
export async function forget(hall: Hall, userId: string): Promise<void> {
  for (const { id } of await findTables(hall.db, { named: userId }))
    await change(hall, id, (draft) => forgetAt(draft, userId));
  await deleteUser(hall.db, userId);
}
