import type { Connection, Database } from './database.ts';

export interface PackRow {
  readonly hash: string;
  readonly json: string;
  readonly pictures: string;
}

/** Writing over the one that is there also mends it, should it have been damaged. */
export async function keepPack(tx: Connection, pack: PackRow): Promise<void> {
  await tx.pack.upsert({ where: { hash: pack.hash }, create: pack, update: pack, select: { hash: true } });
}

export async function dropPackIfUnused(tx: Connection, hash: string | null | undefined): Promise<void> {
  if (hash && !(await tx.match.findFirst({ where: { pack: hash }, select: { id: true } })))
    await tx.pack.deleteMany({ where: { hash } });
}

export function packByHash(db: Database, hash: string): Promise<PackRow | null> {
  return db.read((tx) => tx.pack.findUnique({ where: { hash } }));
}
