import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Database } from './database.ts';

export async function storedReview(db: Database, matchId: string): Promise<string | undefined> {
  const row = await db.read((tx) => tx.review.findUnique({ where: { matchId } }));
  return row ? inflateRawSync(row.data).toString() : undefined;
}

/** Does nothing for a match that was deleted while its review was being made. */
export function storeReview(db: Database, matchId: string, json: string): Promise<void> {
  const data = new Uint8Array(deflateRawSync(json));
  return db.write(async (tx) => {
    if ((await tx.match.count({ where: { id: matchId } })) > 0)
      await tx.review.create({ data: { matchId, data }, select: { matchId: true } });
  });
}
