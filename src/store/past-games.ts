import type { Database } from './database.ts';

/** As much of a closed game as can be had without parsing its record. */
export interface PastGameRow {
  readonly id: string;
  readonly game: string;
  /** Null if it was ended early. */
  readonly variant: string | null;
  /** As `2027-03-22`. */
  readonly day: string;
  /** The people in it, with spaces between. */
  readonly names: string;
}

export async function countPastGames(db: Database, userId: string): Promise<number> {
  return (await db.read((tx) => tx.pastTally.findUnique({ where: { userId } })))?.games ?? 0;
}

/** The id of a user's closed game, counted from 1 for the oldest of `count`. It is sought from the nearer end. */
export async function pastGameNumbered(
  db: Database,
  userId: string,
  number: number,
  count: number,
): Promise<string | undefined> {
  const [order, skip] =
    number > count / 2 ? (['desc', count - number] as const) : (['asc', number - 1] as const);
  const member = await db.read((tx) =>
    tx.member.findFirst({
      where: { userId, closedAt: { not: null } },
      orderBy: [{ closedAt: order }, { matchId: order }],
      select: { matchId: true },
      skip,
    }),
  );
  return member?.matchId;
}

/** The latest closed games that name a user, latest first. */
export function pastGamesOf(db: Database, userId: string, take: number): Promise<PastGameRow[]> {
  return db.read(
    (tx) => tx.$queryRaw`
      SELECT t."id", t."game", r."variant", CAST(date(own."closedAt") AS TEXT) AS "day",
        (SELECT string_agg("name", ' ') FROM "Member" WHERE "tableId" = t."id") AS "names"
      FROM (
        SELECT "tableId", "closedAt" FROM "Member" WHERE "userId" = ${userId} AND "closedAt" IS NOT NULL
        ORDER BY "closedAt" DESC, "tableId" DESC LIMIT ${take}
      ) own
      JOIN "Table" t ON t."id" = own."tableId"
      LEFT JOIN "Result" r ON r."tableId" = t."id"
      ORDER BY own."closedAt" DESC, own."tableId" DESC`,
  );
}

/** Whether a user has had a seat in any started match of this game, but for the one with the id `except`. */
export async function hasPlayed(
  db: Database,
  userId: string,
  game: string,
  except: string | undefined,
): Promise<boolean> {
  const where = { userId, matchId: { not: except }, match: { game, state: { not: null } } };
  return (await db.read((tx) => tx.member.findFirst({ where, select: { matchId: true } }))) !== null;
}
