import type { Database } from './database.ts';
import type { Shards } from './shards.ts';

/** A stretch in which people could play in the servers of these shards. */
export interface UptimeRow {
  /** Missing until it is saved. */
  id?: number;
  readonly shards: Shards;
  readonly from: number;
  until: number;
}

/** The stretches that lasted longest, of those that lasted beyond `since`. */
export async function latestUptime(db: Database, take: number, since = 0): Promise<UptimeRow[]> {
  const rows = await db.read((tx) =>
    tx.uptime.findMany({ where: { until: { gte: new Date(since) } }, orderBy: { until: 'desc' }, take }),
  );
  return rows.map(({ id, shardCount, shards, from, until }) => ({
    id,
    shards: { count: shardCount, ids: shards.split(',').map(Number) },
    from: from.getTime(),
    until: until.getTime(),
  }));
}

/** Gives the stretch's id. */
export async function saveUptime(db: Database, stretch: UptimeRow): Promise<number | undefined> {
  const { shards, from, until } = stretch;
  const data = {
    shardCount: shards.count,
    shards: shards.ids.join(','),
    from: new Date(from),
    until: new Date(until),
  };
  let id: number | undefined;
  await db.write(async (tx) => {
    const where = { id: stretch.id, from: data.from };
    const kept = stretch.id !== undefined && (await tx.uptime.updateMany({ where, data })).count > 0;
    id = kept ? stretch.id : (await tx.uptime.create({ data })).id;
  });
  return id;
}

/** After the clock has gone back: no uptime lies ahead, no job waits for the old time, and every open match wakes. */
export function rewindSchedule(db: Database, now: number): Promise<void> {
  const at = new Date(now);
  return db.write(async (tx) => {
    await tx.uptime.deleteMany({ where: { from: { gt: at } } });
    await tx.uptime.updateMany({ where: { until: { gt: at } }, data: { until: at } });
    await tx.job.updateMany({ where: { dueAt: { gt: at } }, data: { dueAt: at } });
    await tx.match.updateMany({ where: { openIn: { not: null } }, data: { wakeAt: at } });
  });
}
