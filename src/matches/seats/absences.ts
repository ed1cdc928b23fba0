import { message } from '../../language/index.ts';
import { awayUntil } from '../../users/calendar.ts';
import { change, type Draft } from '../model/change.ts';
import { listMatches } from '../model/load.ts';
import { refer } from '../model/names.ts';
import { people, seatOf } from '../model/participants.ts';
import { actorOf, announce } from '../outbox/announcements.ts';
import type { Caller, Services } from '../services.ts';
import { giveBack, keeperFor } from './seats.ts';

/** Tells each game that others play in, and offers to have the computer keep the seat. */
export async function announceAbsence(services: Services, caller: Caller, until: number): Promise<void> {
  for (const match of await listMatches(services, { status: 'running', seated: caller.userId })) {
    await change({ services, match }, (draft) => {
      const person = seatOf(draft.match, caller.userId);
      draft.discarded = !person || draft.match.status !== 'running' || people(draft.match).length < 2;
      if (!person) return;
      const text = message('news-away', { player: refer(person), until: { moment: until } });
      announce(draft, text, {
        by: actorOf(draft.match, caller),
        button: { kind: 'keep', participant: person.id },
      });
    });
  }
}

/** Gives each seat that was kept during an absence back to its owner, once that is over. */
export function endAbsences(draft: Draft): void {
  for (const owner of [...draft.match.participants]) {
    const { userId, keptUntil } = owner;
    if (userId === null || keptUntil === null) continue;
    // They may have changed the date meanwhile.
    owner.keptUntil = awayUntil(draft.now, draft.profileOf(userId)) ?? null;
    const kept = owner.keptUntil === null && keeperFor(draft.match, userId);
    if (kept) giveBack(draft, kept, message('news-returned', { owner: refer(owner) }));
  }
}
