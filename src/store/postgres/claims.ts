import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Session } from './session.ts';

/** An interaction's token lasts for a quarter of an hour, so one that comes later than this can do nothing. */
const KEPT_FOR = '1 hour';

/** Ordered, so that two processes which claim the same ids cannot deadlock. */
const CLAIM = `INSERT INTO "Claim" SELECT id, now() FROM unnest($1::text[]) id ORDER BY id
  ON CONFLICT DO NOTHING RETURNING "id"`;

/** Those that arrive together share a query, since Discord's three seconds run while they wait. */
export function claimer(session: () => Promise<Session>): (id: string) => Promise<boolean> {
  let batch: { readonly ids: string[]; readonly won: Promise<Set<string>> } | undefined;

  async function send(ids: string[]): Promise<Set<string>> {
    await nextTurn();
    batch = undefined;
    const rows = await (await session()).query<{ id: string }>(CLAIM, [ids], { urgent: true });
    return new Set(rows.map(({ id }) => id));
  }

  return async (id) => {
    if (!batch) {
      const ids: string[] = [];
      batch = { ids, won: send(ids) };
    }
    batch.ids.push(id);
    return (await batch.won).delete(id);
  };
}

export async function dropOldClaims(session: Session): Promise<void> {
  await session.query(`DELETE FROM "Claim" WHERE "at" < now() - interval '${KEPT_FOR}'`);
}
