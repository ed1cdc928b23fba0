import type { Connection, Database } from './database.ts';

/** Someone who is waiting for a game. */
export interface QueueRow {
  readonly guildId: string;
  readonly userId: string;
  readonly name: string;
  /** Where the game's thread is to be. */
  readonly channelId: string;
  readonly game: string;
  readonly pace: string;
  /** The smallest table that they want. */
  readonly players: number;
  readonly since: Date;
  /** When computers fill in. Empty for people only. */
  readonly fillAt: Date | null;
  /** Set once they are matched, until their game is open. */
  readonly party: string | null;
}

/** Longest waiting first: those of one party, or else those who are not yet matched. */
export function queueOf(db: Database, guildId: string, party: string | null = null): Promise<QueueRow[]> {
  return db.read((tx) => tx.queueEntry.findMany({ where: { guildId, party }, orderBy: { since: 'asc' } }));
}

/** Longest waiting first, matched or not. */
export function wholeQueue(db: Database, guildId: string): Promise<QueueRow[]> {
  return db.read((tx) => tx.queueEntry.findMany({ where: { guildId }, orderBy: { since: 'asc' } }));
}

export async function serversQueuedIn(db: Database, userId: string): Promise<string[]> {
  return (await db.read((tx) => tx.queueEntry.findMany({ where: { userId } }))).map(({ guildId }) => guildId);
}

export async function enqueue(tx: Connection, entry: QueueRow): Promise<void> {
  const { guildId, userId } = entry;
  await tx.queueEntry.upsert({
    where: { guildId_userId: { guildId, userId } },
    create: entry,
    update: entry,
  });
}

export async function formParty(
  tx: Connection,
  guildId: string,
  userIds: string[],
  party: string,
): Promise<void> {
  await tx.queueEntry.updateMany({ where: { guildId, userId: { in: userIds } }, data: { party } });
}

/** Whoever seems to have joined in the future joins now, with the same wait before them. */
export async function rewindQueues(tx: Connection, now: number): Promise<void> {
  for (const entry of await tx.queueEntry.findMany({ where: { since: { gt: new Date(now) } } })) {
    const fillAt = entry.fillAt && new Date(now + entry.fillAt.getTime() - entry.since.getTime());
    await enqueue(tx, { ...entry, since: new Date(now), fillAt });
  }
}

interface Entries {
  readonly guildId: string;
  readonly userId?: string;
  readonly party?: string;
}

export async function dequeue(tx: Connection, where: Entries): Promise<void> {
  await tx.queueEntry.deleteMany({ where });
}
