import type { Connection, Database } from './database.ts';

/** By these a server's open matches are found and sorted without being read. */
export interface ListingColumns {
  readonly advert: string | null;
  readonly waitingSince: Date | null;
}

export interface Listed {
  readonly id: string;
  readonly channelId: string;
}

export interface Slice {
  readonly skip: number;
  readonly take: number;
}

const select = { id: true, channelId: true };

interface AdvertFilter {
  readonly guildId: string;
  readonly game?: string;
  /** Whether vacant seats are wanted as well as lobbies. */
  readonly seats: boolean;
}

/** Vacant seats come before lobbies, and of each the liveliest first. */
export function advertsIn(
  db: Database,
  { guildId, game, seats }: AdvertFilter,
  slice: Slice,
): Promise<Listed[]> {
  return db.read((tx) =>
    tx.match.findMany({
      where: { guildId, game, advert: seats ? { not: null } : 'lobby' },
      orderBy: [{ advert: 'desc' }, { waitingSince: 'desc' }],
      select,
      ...slice,
    }),
  );
}

/** A server's open matches, longest stalled first. */
export function stalledIn(db: Database, guildId: string, slice: Slice): Promise<Listed[]> {
  return db.read((tx) =>
    tx.match.findMany({
      where: { guildId, waitingSince: { not: null } },
      orderBy: { waitingSince: 'asc' },
      select,
      ...slice,
    }),
  );
}

/** The message in a server's home channel that lists its open lobbies. */
export interface BoardRow {
  readonly guildId: string;
  readonly channelId: string;
  readonly messageId: string;
}

export function boardOf(db: Database, guildId: string): Promise<BoardRow | null> {
  return db.read((tx) => tx.board.findUnique({ where: { guildId } }));
}

export async function keepBoard(tx: Connection, board: BoardRow): Promise<void> {
  await tx.board.upsert({ where: { guildId: board.guildId }, create: board, update: board });
}

export async function dropBoard(tx: Connection, guildId: string): Promise<void> {
  await tx.board.deleteMany({ where: { guildId } });
}
