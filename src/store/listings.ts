import type { Connection, Database } from './database.ts';
import type { Prisma } from './generated/client.ts';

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

const running = (guildId: string): Prisma.MatchWhereInput => ({ guildId, status: 'running' });

/** As a match's record writes it. A name cannot, since its quotation marks would be escaped. */
const LOST = '"pause":{"cause":"channel"';

/** The ids of a server's running matches that were last played: so many that have lost their channel, and so many of any kind. */
export function latestRunning(db: Database, guildId: string, take: number): Promise<string[]> {
  return db.read(async (tx) => {
    const latest = (where: Prisma.MatchWhereInput): Promise<Listed[]> =>
      tx.match.findMany({ where, orderBy: { updatedAt: 'desc' }, select, take });
    const lost = await latest({ ...running(guildId), record: { contains: LOST } });
    return [...lost, ...(await latest(running(guildId)))].map(({ id }) => id);
  });
}

export interface Named {
  readonly id: string;
  readonly game: string;
  readonly members: readonly { readonly name: string }[];
}

/** Enough of each running match to search by, the last played first. */
export function namesOfRunning(db: Database, guildId: string): Promise<Named[]> {
  return db.read((tx) =>
    tx.match.findMany({
      where: running(guildId),
      orderBy: { updatedAt: 'desc' },
      select: { id: true, game: true, members: { select: { name: true } } },
    }),
  );
}
