import { compressEvents, expandEvents } from './compression.ts';
import type { Connection, Database } from './database.ts';
import { addRestorePoint } from './restore-points.ts';
import { newSnapshot } from './snapshots.ts';

export interface MoveRow {
  readonly number: number;
  readonly participant: number | null;
  readonly seat: number | null;
  readonly text: string;
  readonly rulesVersion: number;
  readonly saveVersion: number;
  readonly events: string;
  readonly posted: boolean;
}

export interface NewMove extends MoveRow {
  readonly at: number;
  readonly interactionId?: string;
  /** The state after it, if a post or a DM shows that. */
  readonly snapshot?: string;
  /** The state before it, if it can be undone. */
  readonly restore?: string;
}

export async function addMove(
  tx: Connection,
  matchId: string,
  { events, snapshot, restore, ...move }: NewMove,
): Promise<void> {
  const { number, saveVersion } = move;
  await tx.move.create({
    data: {
      ...move,
      matchId,
      events: compressEvents(events),
      snapshot: snapshot === undefined ? null : await newSnapshot(tx, matchId, number, snapshot),
    },
    select: { number: true },
  });
  if (restore !== undefined) await addRestorePoint(tx, matchId, number, { state: restore, saveVersion });
}

/** For the match's latest move. */
export async function markPosted(
  tx: Connection,
  matchId: string,
  number: number,
  snapshot: string,
): Promise<void> {
  await tx.move.updateMany({
    where: { matchId, number },
    data: { posted: true, snapshot: await newSnapshot(tx, matchId, number, snapshot) },
  });
}

export interface Span {
  readonly from?: number;
  readonly through?: number;
  /** Keeps only the last so many. */
  readonly last?: number;
}

/** The moves that stand, in order. */
export async function movesOf(
  db: Database,
  matchId: string,
  { from, through, last }: Span = {},
): Promise<MoveRow[]> {
  const rows = await db.read((tx) =>
    tx.move.findMany({
      where: { matchId, undone: false, number: { gte: from, lte: through } },
      omit: { matchId: true, interactionId: true, snapshot: true, undone: true, at: true },
      orderBy: { number: 'desc' },
      take: last,
    }),
  );
  return rows.reverse().map((row) => ({ ...row, events: expandEvents(row.events) }));
}

export async function postedMoves(db: Database, matchId: string): Promise<number[]> {
  const rows = await db.read((tx) =>
    tx.move.findMany({
      where: { matchId, posted: true, undone: false },
      select: { number: true },
      orderBy: { number: 'asc' },
    }),
  );
  return rows.map(({ number }) => number);
}

/** The numbers of the moves that a person made by a button or a command. */
export async function movesByHand(db: Database, matchId: string): Promise<Set<number>> {
  const rows = await db.read((tx) =>
    tx.move.findMany({ where: { matchId, interactionId: { not: null } }, select: { number: true } }),
  );
  return new Set(rows.map(({ number }) => number));
}

export async function wasPlayed(db: Database, interactionId: string): Promise<boolean> {
  return (await db.read((tx) => tx.move.count({ where: { interactionId } }))) > 0;
}
