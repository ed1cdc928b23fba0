import { compressState, expandState } from './compression.ts';
import type { Connection, Database } from './database.ts';
import type { KeptState } from './snapshots.ts';

export async function addRestorePoint(
  tx: Connection,
  matchId: string,
  number: number,
  { state, saveVersion }: KeptState,
): Promise<void> {
  await tx.restorePoint.create({
    data: { matchId, number, saveVersion, state: compressState(state) },
    select: { number: true },
  });
}

export async function dropRestorePoints(tx: Connection, matchId: string, from: number): Promise<void> {
  await tx.restorePoint.deleteMany({ where: { matchId, number: { gte: from } } });
}

/** The state before a move that can still be undone. */
export async function restorePointAt(db: Database, matchId: string, number: number): Promise<KeptState> {
  const row = await db.read((tx) =>
    tx.restorePoint.findUnique({ where: { matchId_number: { matchId, number } } }),
  );
  if (!row) throw new Error(`Table ${matchId} has no restore point at move ${number}`);
  return { state: expandState(row.state), saveVersion: row.saveVersion };
}
