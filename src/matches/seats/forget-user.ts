import { message } from '../../language/index.ts';
import { findMatches } from '../../store/matches.ts';
import { deleteUser } from '../../store/users.ts';
import { stateLoads } from '../damage/condition.ts';
import { salvage } from '../damage/salvage.ts';
import { unseat } from '../lobby/seating.ts';
import { change, type Draft } from '../model/change.ts';
import { isOpen } from '../model/match.ts';
import { passHostOn, seatOf } from '../model/participants.ts';
import type { Services } from '../services.ts';
import { handOver, isAbandoned } from './seats.ts';
import { barOf } from './substitutes.ts';
import { endEarly } from '../votes/end-early.ts';
import { discardAllOf } from '../private/discard.ts';

function forgetAt(draft: Draft, userId: string): void {
  const { match } = draft;
  // The damaged record may still name them, so it has to go, and the game with it.
  if (match.salvaged && isOpen(match)) endEarly(draft, message('news-damaged'));
  const person = isOpen(match) ? seatOf(match, userId) : undefined;
  const theirs = match.participants.filter((one) => one.userId === userId);
  const inLobby = match.status === 'lobby';
  if (person && inLobby) {
    unseat(draft, person);
    draft.jobs.push({ kind: 'lobby' });
  } else if (person && !stateLoads(match)) {
    // A hand-over reads the state. This keeps the seat playable in case the game is ever mended.
    person.kind = 'computer';
  } else if (person) {
    handOver(
      draft,
      person,
      { presence: 'gone', by: { participant: person, name: message('former-player') } },
      ({ heir }) => message('news-data-deleted', { heir }),
    );
  }
  for (const one of theirs) {
    Object.assign(one, {
      userId: null,
      name: message('former-player'),
      plan: null,
      planStopped: null,
      wait: null,
    });
    if (one.presence === 'away') one.presence = 'gone';
  }
  if (isOpen(match)) passHostOn(match);
  if (match.status === 'running' && isAbandoned(match)) endEarly(draft, message('news-abandoned'));
  match.invitations = match.invitations.filter((invitation) => invitation.userId !== userId);
  if (match.status === 'running' && theirs.length > 0) match.barred.push(barOf(match, userId));
  // A server's lobby stays, because its message must still be brought up to date.
  draft.deleted =
    (!inLobby || match.guildId === null) && match.participants.every((one) => one.userId === null);
}

/** Takes a user out of everything stored. Games that others played in carry on, or stay, without their name. */
export async function forgetUser(services: Services, userId: string): Promise<void> {
  for (const row of await findMatches(services.db, { named: userId }))
    await change({ services, match: await salvage(services, row) }, (draft) => forgetAt(draft, userId));
  await discardAllOf(services, userId);
  await deleteUser(services.db, userId);
}
