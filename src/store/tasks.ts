import type { Connection, Database } from './database.ts';
import { addJobs, NO_MATCH } from './jobs.ts';
import { firstCovered, type Shards } from './shards.ts';

/** One part of a transaction. It may be run twice, so it does nothing but write. */
export type Step = (tx: Connection) => Promise<unknown>;

/** A job of a server's, which needs no match. */
export interface TaskRow {
  readonly lane: string;
  readonly payload: string;
}

export interface AlarmRow extends TaskRow {
  readonly guildId: string;
  readonly key: string;
  readonly at: Date;
}

export const serverLane = (guildId: string, name: string): string => `server:${guildId}:${name}`;

export const serverOfLane = (lane: string): string | undefined => /^server:([^:]+):/.exec(lane)?.[1];

export function addTask(tx: Connection, { lane, payload }: TaskRow, now: number): Promise<void> {
  return addJobs(tx, NO_MATCH, [{ lane, payload, dueAt: new Date(now) }]);
}

/** The first in a lane does not count, since it may be under way. */
export async function isWaiting(tx: Connection, { lane, payload }: TaskRow): Promise<boolean> {
  const [first, ...behind] = await tx.job.findMany({ where: { lane }, orderBy: { id: 'asc' } });
  if (!first || !behind.some((job) => job.payload === payload)) return false;
  // This locks it, so that the one behind cannot run before the caller's transaction is there for it to see.
  await tx.job.updateMany({ where: { id: first.id }, data: { attempts: first.attempts } });
  return true;
}

export async function dropTask(tx: Connection, id: number): Promise<void> {
  await tx.job.deleteMany({ where: { id } });
}

export async function setAlarm(tx: Connection, alarm: AlarmRow): Promise<void> {
  const { guildId, key } = alarm;
  await tx.alarm.upsert({ where: { guildId_key: { guildId, key } }, create: alarm, update: alarm });
}

export async function clearAlarm(tx: Connection, guildId: string, key: string): Promise<void> {
  await tx.alarm.deleteMany({ where: { guildId, key } });
}

/** In every server: those whose key begins so, and that are set for later than `beyond`. */
export async function bringAlarmsForward(
  tx: Connection,
  key: string,
  to: number,
  beyond = to,
): Promise<void> {
  await tx.alarm.updateMany({
    where: { key: { startsWith: key }, at: { gt: new Date(beyond) } },
    data: { at: new Date(to) },
  });
}

const ALARMS_AT_ONCE = 50;

/** Turns these shards' alarms whose time has come into tasks, earliest first, and gives their lanes. */
export async function ringAlarms(db: Database, shards: Shards, now: number): Promise<string[]> {
  const due = (tx: Connection): Promise<AlarmRow[]> =>
    firstCovered(shards, ALARMS_AT_ONCE, (slice) =>
      tx.alarm.findMany({
        where: { at: { lte: new Date(now) } },
        orderBy: [{ at: 'asc' }, { guildId: 'asc' }, { key: 'asc' }],
        ...slice,
      }),
    );
  let rung = await db.read(due);
  if (rung.length > 0)
    await db.write(async (tx) => {
      // One may have been moved, cleared or rung by another process since the read.
      rung = await due(tx);
      for (const alarm of rung) {
        await clearAlarm(tx, alarm.guildId, alarm.key);
        await addTask(tx, alarm, now);
      }
    });
  return rung.map(({ lane }) => lane);
}

export async function deleteTasksOf(tx: Connection, guildId: string): Promise<void> {
  await tx.alarm.deleteMany({ where: { guildId } });
  await tx.job.deleteMany({ where: { matchId: NO_MATCH, lane: { startsWith: serverLane(guildId, '') } } });
}
