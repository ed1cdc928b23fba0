import type { Connection, Database } from './database.ts';
import type { Prisma } from './generated/client.ts';
import { addJobs, type NewJob } from './jobs.ts';
import { addMove, markPosted, type NewMove } from './moves.ts';

export interface TableRow {
  readonly id: string;
  readonly game: string;
  readonly status: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly openIn: string | null;
  readonly version: number;
  readonly record: string;
  readonly state: string | null;
  readonly messageId: string | null;
  readonly wakeAt: Date | null;
  readonly updatedAt: Date;
}

export interface MemberRow {
  readonly userId: string;
  readonly name: string;
  readonly seated: boolean;
  readonly won: boolean | null;
  readonly bots: boolean;
}

/** All that one action does to a table. */
export interface Change {
  /** With the version that was read, or 0 for a new table. */
  readonly table: Omit<TableRow, 'messageId'>;
  /** The whole list, when it has changed. */
  readonly members?: readonly MemberRow[];
  readonly move?: NewMove;
  readonly undone?: number;
  /** An earlier move that a post now shows, with the state after it. */
  readonly posted?: { readonly number: number; readonly snapshot: string };
  /** Parks the jobs waiting in one lane, or sends them and any parked ones down another. */
  readonly reroute?: { readonly from: string; readonly to: string | null };
  readonly jobs: readonly NewJob[];
}

/** One transaction for the state, the move with its events, and the outbox. */
export function commit(
  db: Database,
  { table, members, move, undone, posted, reroute, jobs }: Change,
): Promise<void> {
  const { id: tableId, version, updatedAt } = table;
  const data = { ...table, version: version + 1 };
  return db.write(async (tx) => {
    const { count } =
      version === 0
        ? await tx.table.createMany({ data })
        : await tx.table.updateMany({ where: { id: tableId, version }, data: { ...data, id: undefined } });
    if (count !== 1) throw new Error(`Table ${tableId} is no longer at version ${version}`);
    if (members) {
      await tx.member.deleteMany({ where: { tableId } });
      await tx.member.createMany({ data: members.map((member) => ({ ...member, tableId })) });
    }
    if (move) await addMove(tx, tableId, move);
    if (undone !== undefined)
      await tx.move.updateMany({ where: { tableId, number: undone }, data: { undone: true } });
    if (posted) await markPosted(tx, tableId, posted.number, posted.snapshot);
    if (reroute) {
      await tx.job.updateMany({
        where: { tableId, OR: [{ lane: reroute.from }, { dueAt: null }] },
        data: reroute.to === null ? { dueAt: null } : { lane: reroute.to, dueAt: updatedAt, attempts: 0 },
      });
    }
    await addJobs(tx, tableId, jobs);
  });
}

export function deleteTable(db: Database, id: string): Promise<void> {
  return db.write(async (tx) => {
    await tx.job.deleteMany({ where: { tableId: id } });
    await tx.table.deleteMany({ where: { id } });
  });
}

export function tableById(db: Database, id: string): Promise<TableRow | null> {
  return db.read((tx) => tx.table.findUnique({ where: { id } }));
}

export function openTableIn(db: Database, channelId: string): Promise<TableRow | null> {
  return db.read((tx) => tx.table.findUnique({ where: { openIn: channelId } }));
}

/** The latest game that was started in this channel and is now closed. */
export function lastGameIn(db: Database, channelId: string): Promise<TableRow | null> {
  return db.read((tx) =>
    tx.table.findFirst({
      where: { channelId, openIn: null, state: { not: null } },
      orderBy: { updatedAt: 'desc' },
    }),
  );
}

/** Any one table where this game is being played. */
export function oneRunning(db: Database, game: string): Promise<TableRow | null> {
  return db.read((tx) => tx.table.findFirst({ where: { game, status: 'running' } }));
}

export interface TableFilter {
  readonly open?: boolean;
  readonly status?: string;
  readonly guildId?: string;
  /** Holds a seat now. */
  readonly seated?: string;
  /** Holds, once held or has been offered a seat. */
  readonly named?: string;
}

/** Looks a user's tables up by the member index first: as a join, SQLite would scan every table. */
async function matching(tx: Connection, filter: TableFilter): Promise<Prisma.TableWhereInput> {
  const { open, status, guildId, seated, named } = filter;
  const userId = seated ?? named;
  const where = { status, guildId, ...(open !== undefined && { openIn: open ? { not: null } : null }) };
  if (userId === undefined) return where;
  const members = await tx.member.findMany({
    where: { userId, ...(seated && { seated: true }), table: where },
    select: { tableId: true },
  });
  return { id: { in: members.map(({ tableId }) => tableId) } };
}

/** The most recently played first. */
export function findTables(db: Database, filter: TableFilter): Promise<TableRow[]> {
  return db.read(async (tx) => {
    const rows = await tx.table.findMany({ where: await matching(tx, filter) });
    return rows.sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  });
}

export function countTables(db: Database, filter: TableFilter = {}): Promise<number> {
  return db.read(async (tx) => tx.table.count({ where: await matching(tx, filter) }));
}

export async function tablesDue(db: Database, now: number, take: number): Promise<string[]> {
  const rows = await db.read((tx) =>
    tx.table.findMany({
      where: { wakeAt: { lte: new Date(now) } },
      orderBy: { wakeAt: 'asc' },
      select: { id: true },
      take,
    }),
  );
  return rows.map(({ id }) => id);
}

export function setWake(db: Database, ids: readonly string[], at: number): Promise<void> {
  return db.write((tx) =>
    tx.table.updateMany({ where: { id: { in: [...ids] } }, data: { wakeAt: new Date(at) } }),
  );
}

export interface Result extends MemberRow {
  readonly tableId: string;
  readonly table: { readonly game: string };
}

export function results(db: Database, of: { userId?: string; guildId?: string }): Promise<Result[]> {
  return db.read((tx) =>
    tx.member.findMany({
      where: { won: { not: null }, userId: of.userId, table: { guildId: of.guildId } },
      include: { table: { select: { game: true } } },
    }),
  );
}
