import { compressState, expandState, isDifference, type Bytes } from './compression.ts';
import type { Connection, Database } from './database.ts';

/** A whole state and the differences that follow it. No read takes more rows, and no damaged row spoils more. */
export const CHAIN_LENGTH = 16;

/** The state as JSON, which will not parse if its bytes were damaged. */
export interface KeptState {
  readonly state: string;
  readonly saveVersion: number;
}

/** A match's snapshots, taken in order. Each is stored as its difference from the last, until a new chain starts. */
export class SnapshotChain {
  #latest = '';
  #length = 0;

  read(bytes: Uint8Array): string {
    this.#length = isDifference(bytes) ? this.#length + 1 : 1;
    return (this.#latest = expandState(bytes, this.#latest));
  }

  /** After a damaged snapshot, the next is stored whole. */
  write(state: string): Bytes {
    const bytes = compressState(state, this.#length < CHAIN_LENGTH ? this.#latest : undefined);
    this.#length = isDifference(bytes) ? this.#length + 1 : 1;
    this.#latest = state;
    return bytes;
  }
}

interface Link {
  readonly number: number;
  readonly saveVersion: number;
  readonly snapshot: Uint8Array;
}

/** The chain that leads to the last snapshot at or before this move, oldest first. Undone moves stay in it. */
async function linksThrough(tx: Connection, matchId: string, number: number): Promise<Link[]> {
  const rows = await tx.move.findMany({
    where: { matchId, number: { lte: number }, snapshot: { not: null } },
    select: { number: true, saveVersion: true, snapshot: true },
    orderBy: { number: 'desc' },
    take: CHAIN_LENGTH,
  });
  const links = rows.flatMap(({ snapshot, ...row }) => (snapshot ? { ...row, snapshot } : [])).reverse();
  const start = links.findLastIndex(({ snapshot }) => !isDifference(snapshot));
  return links.slice(Math.max(0, start));
}

/** The bytes to store with this move, which must be the match's latest. */
export async function newSnapshot(
  tx: Connection,
  matchId: string,
  number: number,
  state: string,
): Promise<Bytes> {
  const chain = new SnapshotChain();
  for (const { snapshot } of await linksThrough(tx, matchId, number - 1)) chain.read(snapshot);
  return chain.write(state);
}

/** The state after a move that a post or a DM shows. */
export async function snapshotAt(db: Database, matchId: string, number: number): Promise<KeptState> {
  const links = await db.read((tx) => linksThrough(tx, matchId, number));
  const chain = new SnapshotChain();
  const last = links.map((link) => ({ ...link, state: chain.read(link.snapshot) })).at(-1);
  if (last?.number !== number) throw new Error(`Table ${matchId} has no snapshot at move ${number}`);
  return last;
}
