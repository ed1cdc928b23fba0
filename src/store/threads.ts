import type { Connection, Database } from './database.ts';

export interface ThreadRow {
  readonly guildId: string;
  readonly key: string;
  readonly number: number;
  readonly parentId: string;
  readonly channelId: string | null;
}

type ThreadKey = Pick<ThreadRow, 'guildId' | 'key'>;

export function threadByKey(db: Database, { guildId, key }: ThreadKey): Promise<ThreadRow | null> {
  return db.read((tx) => tx.thread.findUnique({ where: { guildId_key: { guildId, key } } }));
}

export function threadAt(db: Database, channelId: string): Promise<ThreadRow | null> {
  return db.read((tx) => tx.thread.findUnique({ where: { channelId } }));
}

export async function lastThreadNumber(db: Database, guildId: string): Promise<number> {
  const last = await db.read((tx) =>
    tx.thread.findFirst({ where: { guildId }, orderBy: { number: 'desc' } }),
  );
  return last?.number ?? 0;
}

export async function keepThread(tx: Connection, thread: ThreadRow): Promise<void> {
  const { guildId, key } = thread;
  await tx.thread.upsert({ where: { guildId_key: { guildId, key } }, create: thread, update: thread });
}
