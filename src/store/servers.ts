import { deleteActivityOfServer } from './activity.ts';
import type { Connection, Database } from './database.ts';
import { dropBoard } from './listings.ts';
import { deleteModerationOfServer } from './moderation.ts';
import { dequeue } from './queue.ts';
import { deleteTasksOf } from './tasks.ts';

/** Every server that has anything stored, or the one asked about if it has. */
export function serversWithData(db: Database, guildId?: string): Promise<string[]> {
  return db.read(async (tx) => {
    const rows = [
      ...(await tx.match.groupBy({ by: 'guildId', where: { guildId } })),
      ...(await tx.result.groupBy({ by: 'guildId', where: { guildId } })),
    ];
    const others = await tx.server.findMany({ where: { id: guildId }, select: { id: true } });
    return [...new Set([...rows.flatMap((row) => row.guildId ?? []), ...others.map(({ id }) => id)])];
  });
}

/** Notes that something is stored for this server, so that it is deleted in its time. */
export async function keepServer(tx: Connection, id: string): Promise<void> {
  await tx.server.upsert({ where: { id }, create: { id, settings: '{}' }, update: {} });
}

export async function serverSettings(db: Database, id: string): Promise<string | undefined> {
  return (await db.read((tx) => tx.server.findUnique({ where: { id } })))?.settings;
}

export async function writeServerSettings(tx: Connection, id: string, settings: string): Promise<void> {
  await tx.server.update({ where: { id }, data: { settings } });
}

export async function lastPing(db: Database, id: string): Promise<number> {
  return (await db.read((tx) => tx.server.findUnique({ where: { id } })))?.pingedAt?.getTime() ?? -Infinity;
}

export async function notePing(tx: Connection, id: string, now: number): Promise<void> {
  await tx.server.update({ where: { id }, data: { pingedAt: new Date(now) } });
}

export async function openChannelsOf(db: Database, guildId: string): Promise<string[]> {
  const rows = await db.read((tx) =>
    // By status, which shares an index with the server, so that its closed matches are not read.
    tx.match.findMany({
      where: { guildId, status: { in: ['lobby', 'running'] } },
      select: { channelId: true },
    }),
  );
  return rows.map(({ channelId }) => channelId);
}

export async function matchIdsOf(db: Database, guildId: string): Promise<string[]> {
  const rows = await db.read((tx) => tx.match.findMany({ where: { guildId }, select: { id: true } }));
  return rows.map(({ id }) => id);
}

/** When the bot was removed, by server: from all, or from the one asked about. */
export async function removals(db: Database, guildId?: string): Promise<Map<string, number>> {
  const rows = await db.read((tx) => tx.removal.findMany({ where: { guildId } }));
  return new Map(rows.map((row) => [row.guildId, row.at.getTime()]));
}

export function markRemoval(db: Database, guildId: string, now: number): Promise<void> {
  const at = new Date(now);
  return db.write((tx) => tx.removal.upsert({ where: { guildId }, create: { guildId, at }, update: { at } }));
}

export function unmarkRemoval(db: Database, guildId: string): Promise<void> {
  return db.write((tx) => tx.removal.deleteMany({ where: { guildId } }));
}

/** What is left of a server once its matches are deleted. */
export async function deleteServer(db: Database, guildId: string): Promise<void> {
  await db.write(async (tx) => {
    await tx.result.deleteMany({ where: { guildId } });
    await deleteTasksOf(tx, guildId);
    await tx.dailyEntry.deleteMany({ where: { guildId } });
    await dropBoard(tx, guildId);
    await dequeue(tx, { guildId });
    await deleteModerationOfServer(tx, guildId);
    await deleteActivityOfServer(tx, guildId);
    await tx.thread.deleteMany({ where: { guildId } });
    await tx.server.deleteMany({ where: { id: guildId } });
    await tx.removal.deleteMany({ where: { guildId } });
  });
  await db.scrub();
}
