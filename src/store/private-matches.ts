import type { Database } from './database.ts';
import type { MatchRow } from './matches.ts';

export function privateMatchOf(db: Database, owner: string, privateKey: string): Promise<MatchRow | null> {
  return db.read((tx) => tx.match.findUnique({ where: { owner_privateKey: { owner, privateKey } } }));
}

/** The unfinished one that its owner touched last, if that was since this time. */
export function privateMatchSince(db: Database, owner: string, since: number): Promise<MatchRow | null> {
  return db.read((tx) =>
    tx.match.findFirst({
      where: { owner, status: { not: 'finished' }, updatedAt: { gte: new Date(since) } },
      orderBy: { updatedAt: 'desc' },
    }),
  );
}

export async function privateMatchIds(db: Database, owner: string): Promise<string[]> {
  const rows = await db.read((tx) => tx.match.findMany({ where: { owner }, select: { id: true } }));
  return rows.map(({ id }) => id);
}

/** It is no change to the match, so its version and its alarm stay. */
export async function touchMatch(db: Database, id: string, now: number): Promise<void> {
  await db.write((tx) => tx.match.updateMany({ where: { id }, data: { updatedAt: new Date(now) } }));
}
