import { deleteMatch } from '../../store/matches.ts';
import { privateMatchIds } from '../../store/private-matches.ts';
import type { Services } from '../services.ts';

/** It is not loaded first, so that even a damaged one can go. */
export function discard({ db, inTurn, versions }: Services, id: string): Promise<void> {
  return inTurn(id, async () => {
    await deleteMatch(db, id);
    versions.set(id, Infinity);
  });
}

export function discardAllOf(services: Services, userId: string): Promise<void> {
  return services.inTurn(`private:${userId}`, async () => {
    for (const id of await privateMatchIds(services.db, userId)) await discard(services, id);
  });
}
