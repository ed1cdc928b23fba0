import { isDeepStrictEqual } from 'node:util';
import type { Connection, Database } from './database.ts';
import type { Prisma } from './generated/client.ts';
import { addMatchEvents, type MatchEventRow, type ResultRow } from './history.ts';
import { addJobs, type NewJob } from './jobs.ts';
import type { ListingColumns } from './listings.ts';
import { addAct, type ActRow } from './moderation.ts';
import { addMove, markPosted, type NewMove } from './moves.ts';
import { dropPackIfUnused, keepPack, type PackRow } from './packs.ts';
import { dropRestorePoints } from './restore-points.ts';
import { firstCovered, type Shards } from './shards.ts';
import type { Step } from './tasks.ts';

/** Stands for the channel of a private match. */
export const NO_CHANNEL = '';

export interface MatchRow {
  readonly id: string;
  readonly game: string;
  readonly pack: string | null;
  readonly status: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly openIn: string | null;
  readonly version: number;
  readonly record: string;
  readonly state: string | null;
  readonly messageId: string | null;
  readonly wakeAt: Date | null;
  readonly owner: string | null;
  readonly privateKey: string | null;
  readonly updatedAt: Date;
}

export interface MemberRow {
  readonly userId: string;
  readonly name: string;
  readonly seated: boolean;
  readonly won: boolean | null;
  readonly bots: boolean;
}

export type MatchColumns = Omit<MatchRow, 'messageId'> & ListingColumns;

/** All that one action does to a match. */
export interface Change {
  /** With the version that was read, or 0 for a new match. */
  readonly match: MatchColumns;
  /** As it was written at that version, if that is known. */
  readonly was?: MatchColumns;
  /** When the match has taken another pack: that one, and the hash of the last. */
  readonly repinned?: { readonly pack: PackRow; readonly from: string | null };
  /** The whole list, when it has changed. */
  readonly members?: readonly MemberRow[];
  readonly move?: NewMove;
  readonly events?: readonly MatchEventRow[];
  readonly result?: ResultRow;
  readonly act?: ActRow;
  readonly undone?: number;
  /** Takes back every move after this one. */
  readonly undoneAfter?: number;
  /** No move from this one on can be undone any longer, `move` aside. */
  readonly spentFrom?: number;
  /** Empties the match's outbox before `jobs` go in. */
  readonly dropJobs?: boolean;
  /** An earlier move that a post now shows, with the state after it. */
  readonly posted?: { readonly number: number; readonly snapshot: string };
  /** Parks the jobs waiting in one lane, or sends them and any parked ones down another. */
  readonly reroute?: { readonly from: string; readonly to: string | null };
  readonly jobs: readonly NewJob[];
  /** What the change brings about in the match's server. */
  readonly also?: Step;
}

/** A change was made to a version of a match that is not its latest. */
export class Outdated extends Error {}

/** Each column that is written costs Prisma time, and has its indexes written again. */
function changedColumns(match: MatchColumns, was?: MatchColumns): Partial<MatchColumns> {
  // Dates are also set without a change of version, and a repair may write the very text that was damaged.
  const always = ['wakeAt', 'updatedAt', 'record', 'state'];
  return Object.fromEntries(
    Object.entries(match).filter(
      ([column, value]) =>
        column !== 'id' &&
        (!was || always.includes(column) || !isDeepStrictEqual(value, was[column as keyof MatchColumns])),
    ),
  );
}

/** One transaction for the state, the move with its events, and the outbox. */
export function commit(
  db: Database,
  {
    match,
    was,
    repinned,
    members,
    move,
    events = [],
    result,
    act,
    undone,
    undoneAfter,
    spentFrom,
    dropJobs,
    posted,
    reroute,
    jobs,
    also,
  }: Change,
): Promise<void> {
  const { id: matchId, version, updatedAt } = match;
  const data = { ...match, version: version + 1 };
  // Prisma reads a version that damage has made a fraction as the whole number below it.
  const unchanged = { id: matchId, version: { gte: version, lt: version + 1 } };
  return db.write(async (tx) => {
    const { count } =
      version === 0
        ? await tx.match.createMany({ data })
        : await tx.match.updateMany({ where: unchanged, data: changedColumns(data, was) });
    if (count !== 1) throw new Outdated(`Table ${matchId} is no longer at version ${version}`);
    // The clock may have gone back, and a channel's last game is found by its date.
    if (match.openIn === null && match.owner === null)
      await tx.match.updateMany({
        where: { channelId: match.channelId, updatedAt: { gt: updatedAt } },
        data: { updatedAt: new Date(updatedAt.getTime() - 1) },
      });
    if (repinned) {
      await keepPack(tx, repinned.pack);
      await dropPackIfUnused(tx, repinned.from);
    }
    if (members) {
      await tx.member.deleteMany({ where: { matchId } });
      await tx.member.createMany({ data: members.map((member) => ({ ...member, matchId })) });
    }
    if (spentFrom !== undefined) await dropRestorePoints(tx, matchId, spentFrom);
    if (move) await addMove(tx, matchId, move);
    await addMatchEvents(tx, matchId, events);
    if (result) await tx.result.create({ data: result });
    if (act) await addAct(tx, act);
    if (undone !== undefined)
      await tx.move.updateMany({ where: { matchId, number: undone }, data: { undone: true } });
    if (undoneAfter !== undefined)
      await tx.move.updateMany({ where: { matchId, number: { gt: undoneAfter } }, data: { undone: true } });
    if (dropJobs) await tx.job.deleteMany({ where: { matchId } });
    if (posted) await markPosted(tx, matchId, posted.number, posted.snapshot);
    if (reroute) {
      await tx.job.updateMany({
        where: { matchId, OR: [{ lane: reroute.from }, { dueAt: null }] },
        data: reroute.to === null ? { dueAt: null } : { lane: reroute.to, dueAt: updatedAt, attempts: 0 },
      });
    }
    await addJobs(tx, matchId, jobs);
    await also?.(tx);
  });
}

export function deleteMatch(db: Database, id: string): Promise<void> {
  return db.write(async (tx) => {
    await tx.job.deleteMany({ where: { matchId: id } });
    await tx.result.deleteMany({ where: { matchId: id, guildId: null } });
    const match = await tx.match.findUnique({ where: { id }, select: { pack: true } });
    await tx.match.deleteMany({ where: { id } });
    await dropPackIfUnused(tx, match?.pack);
  });
}

export function matchById(db: Database, id: string): Promise<MatchRow | null> {
  return db.read((tx) => tx.match.findUnique({ where: { id } }));
}

/** Nothing if the match is not stored. */
export async function versionOf(db: Database, id: string): Promise<number | undefined> {
  return (await db.read((tx) => tx.match.findUnique({ where: { id }, select: { version: true } })))?.version;
}

export function openMatchIn(db: Database, channelId: string): Promise<MatchRow | null> {
  return db.read((tx) => tx.match.findUnique({ where: { openIn: channelId } }));
}

/** A page of the open matches, in order of channel. By id, a page could mean reading every closed match. */
export function openMatchesAfter(db: Database, channelId: string, take: number): Promise<MatchRow[]> {
  return db.read((tx) =>
    tx.match.findMany({ where: { openIn: { gt: channelId } }, orderBy: { openIn: 'asc' }, take }),
  );
}

export function membersIn(db: Database, matchId: string): Promise<MemberRow[]> {
  return db.read((tx) => tx.member.findMany({ where: { matchId } }));
}

/** The latest game that was started in this channel and is now closed. */
export function lastGameIn(db: Database, channelId: string): Promise<MatchRow | null> {
  return db.read((tx) =>
    tx.match.findFirst({
      where: { channelId, openIn: null, state: { not: null } },
      orderBy: { updatedAt: 'desc' },
    }),
  );
}

/** Any one match where this game is being played. */
export function oneRunning(db: Database, game: string): Promise<MatchRow | null> {
  return db.read((tx) => tx.match.findFirst({ where: { game, status: 'running', openIn: { not: null } } }));
}

/** It never finds a private match. */
export interface MatchFilter {
  readonly ids?: string[];
  readonly open?: boolean;
  readonly status?: string;
  readonly guildId?: string;
  readonly channelId?: string;
  /** Holds a seat now. */
  readonly seated?: string;
  /** Holds, once held or has been offered a seat. */
  readonly named?: string;
  /** The id of a match to leave out. */
  readonly except?: string;
}

/** Looks a user's matches up by the member index first: as a join, SQLite would scan every match. Null for none. */
async function matching(tx: Connection, filter: MatchFilter): Promise<Prisma.MatchWhereInput | null> {
  const { ids, open, status, guildId, channelId, seated, named, except } = filter;
  const userId = seated ?? named;
  const where = {
    status,
    guildId,
    channelId,
    ...(open !== true && { NOT: { channelId: NO_CHANNEL } }),
    id: { in: ids, not: except },
    ...(open !== undefined && { openIn: open ? { not: null } : null }),
  };
  if (userId === undefined) return where;
  const unfinished = open === true || status === 'running' || status === 'lobby';
  const members = await tx.member.findMany({
    where: { userId, ...(unfinished && { closedAt: null }), ...(seated && { seated: true }), match: where },
    select: { matchId: true },
  });
  return members.length > 0 ? { id: { in: members.map(({ matchId }) => matchId) } } : null;
}

/** The most recently played first. */
export function findMatches(db: Database, filter: MatchFilter): Promise<MatchRow[]> {
  return db.read(async (tx) => {
    const where = await matching(tx, filter);
    const rows = where ? await tx.match.findMany({ where }) : [];
    return rows.sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime() || (a.id < b.id ? -1 : 1));
  });
}

export function countMatches(db: Database, filter: MatchFilter = {}): Promise<number> {
  return db.read(async (tx) => {
    const where = await matching(tx, filter);
    return where ? tx.match.count({ where }) : 0;
  });
}

export function matchesDue(
  db: Database,
  shards: Shards,
  now: number,
  take: number,
): Promise<Pick<MatchRow, 'id' | 'owner'>[]> {
  return db.read((tx) =>
    firstCovered(shards, take, (slice) =>
      tx.match.findMany({
        where: { wakeAt: { lte: new Date(now) } },
        orderBy: { wakeAt: 'asc' },
        select: { id: true, owner: true, guildId: true },
        ...slice,
      }),
    ),
  );
}

export function setWake(db: Database, ids: readonly string[], at: number): Promise<void> {
  return db.write((tx) =>
    tx.match.updateMany({ where: { id: { in: [...ids] } }, data: { wakeAt: new Date(at) } }),
  );
}
