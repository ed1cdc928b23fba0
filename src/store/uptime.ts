import type { Database } from './database.ts';

/** A stretch in which people could play. */
export interface UptimeRow {
  readonly id: number;
  readonly from: number;
  readonly until: number;
}

/** The latest stretches, oldest first. */
export async function latestUptime(db: Database, take: number): Promise<UptimeRow[]> {
  const rows = await db.read((tx) => tx.uptime.findMany({ orderBy: { id: 'desc' }, take }));
  return rows.reverse().map(({ id, from, until }) => ({ id, from: from.getTime(), until: until.getTime() }));
}

export function saveUptime(db: Database, stretches: readonly UptimeRow[]): Promise<void> {
  return db.write(async (tx) => {
    for (const { id, from, until } of stretches) {
      const times = { from: new Date(from), until: new Date(until) };
      await tx.uptime.upsert({ where: { id }, create: { id, ...times }, update: times });
    }
  });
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
