import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Connection, Database } from './database.ts';

export interface MoveRow {
  readonly number: number;
  readonly participant: number | null;
  readonly seat: number | null;
  readonly text: string;
  readonly rulesVersion: number;
  readonly saveVersion: number;
  readonly events: string;
  readonly posted: boolean;
  readonly at: Date;
}

export interface NewMove extends MoveRow {
  readonly interactionId?: string;
  readonly snapshot?: string;
  readonly restore?: string;
}

function packed(state: string | undefined): Uint8Array<ArrayBuffer> | null {
  return state === undefined ? null : new Uint8Array(deflateRawSync(state));
}

export function unpacked(bytes: Uint8Array): string {
  return inflateRawSync(bytes).toString();
}

export async function addMove(tx: Connection, matchId: string, move: NewMove): Promise<void> {
  await tx.move.create({
    data: { ...move, matchId, snapshot: packed(move.snapshot), restore: packed(move.restore) },
    select: { number: true },
  });
}

export async function markPosted(
  tx: Connection,
  matchId: string,
  number: number,
  snapshot: string,
): Promise<void> {
  await tx.move.updateMany({
    where: { matchId, number },
    data: { posted: true, snapshot: packed(snapshot) },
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
      omit: { snapshot: true, restore: true, interactionId: true },
      orderBy: { number: 'desc' },
      take: last,
    }),
  );
  return rows.reverse();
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

/** The state kept from after a move, or from before it. */
export async function stateAt(
  db: Database,
  matchId: string,
  number: number,
  which: 'snapshot' | 'restore',
): Promise<{ state: string; saveVersion: number }> {
  const row = await db.read((tx) =>
    tx.move.findUnique({
      where: { matchId_number: { matchId, number } },
      select: { snapshot: true, restore: true, saveVersion: true },
    }),
  );
  const bytes = row?.[which];
  if (!row || !bytes) throw new Error(`Table ${matchId} has no ${which} at move ${number}`);
  return { state: unpacked(bytes), saveVersion: row.saveVersion };
}
