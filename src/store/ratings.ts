import type { Connection, Database } from './database.ts';

interface InServer {
  readonly guildId: string;
  readonly game: string;
}

export interface RatingRow extends InServer {
  readonly userId: string;
  readonly name: string;
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
  readonly change: number;
  readonly form: string;
}

export interface HandicapKey extends InServer {
  readonly conditions: string;
}

export type Punctuality = Readonly<Record<'games' | 'left' | 'taken' | 'slow' | 'missed', number>>;

export function ratingsOf(db: Database, guildId: string, userIds: readonly string[]): Promise<RatingRow[]> {
  return db.read((tx) => tx.rating.findMany({ where: { guildId, userId: { in: [...userIds] } } }));
}

/** Among those who have played `least` games: the best three, how many there are, and how many are above `mu`. */
export function ladderOf(
  db: Database,
  { guildId, game, mu }: InServer & { readonly mu: number },
  least: number,
): Promise<{ leaders: RatingRow[]; count: number; above: number }> {
  const where = { guildId, game, games: { gte: least } };
  return db.read(async (tx) => ({
    leaders: await tx.rating.findMany({ where, orderBy: { mu: 'desc' }, take: 3 }),
    count: await tx.rating.count({ where }),
    above: await tx.rating.count({ where: { ...where, mu: { gt: mu } } }),
  }));
}

export async function keepRating(tx: Connection, row: RatingRow): Promise<void> {
  const { userId, guildId, game } = row;
  await tx.rating.upsert({
    where: { userId_guildId_game: { userId, guildId, game } },
    create: row,
    update: row,
  });
}

export async function handicapOf(db: Database, key: HandicapKey): Promise<string | undefined> {
  return (await db.read((tx) => tx.handicap.findUnique({ where: { guildId_game_conditions: key } })))?.skills;
}

export async function keepHandicap(tx: Connection, key: HandicapKey, skills: string): Promise<void> {
  await tx.handicap.upsert({
    where: { guildId_game_conditions: key },
    create: { ...key, skills },
    update: { skills },
  });
}

export function punctualityOf(db: Database, guildId: string, userId: string): Promise<Punctuality | null> {
  return db.read((tx) => tx.punctuality.findUnique({ where: { userId_guildId: { userId, guildId } } }));
}

export async function addPunctuality(
  tx: Connection,
  guildId: string,
  userId: string,
  more: Punctuality,
): Promise<void> {
  await tx.punctuality.upsert({
    where: { userId_guildId: { userId, guildId } },
    create: { userId, guildId, ...more },
    update: Object.fromEntries(Object.entries(more).map(([sum, increment]) => [sum, { increment }])),
  });
}

export async function deleteRatings(tx: Connection, userId: string): Promise<void> {
  await tx.rating.deleteMany({ where: { userId } });
  await tx.punctuality.deleteMany({ where: { userId } });
}
