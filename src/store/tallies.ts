import type { Connection, Database } from './database.ts';

/** Stands in a tally for a whole server's user. */
const EVERYONE = '';

/** A user, a server, or a user in one server. */
export type Whose =
  | { readonly userId: string; readonly guildId?: string }
  | { readonly guildId: string; readonly userId?: undefined };

interface OfVariant {
  readonly game: string;
  readonly variant: string;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Tallies {
  readonly totals: readonly (OfVariant & Tally & { readonly company: string })[];
  readonly bests: readonly (OfVariant & { readonly best: number | null })[];
}

export function talliesOf(db: Database, { userId = EVERYONE, guildId }: Whose): Promise<Tallies> {
  const where = { userId, guildId };
  return db.read(async (tx) => {
    const totals = await tx.tally.groupBy({
      by: ['game', 'variant', 'company'],
      where,
      _sum: { played: true, won: true },
    });
    const bests = await tx.scoreTally.groupBy({ by: ['game', 'variant'], where, _max: { score: true } });
    return {
      totals: totals.map(({ _sum, ...kind }) => ({ ...kind, played: _sum.played ?? 0, won: _sum.won ?? 0 })),
      bests: bests.map(({ _max, ...kind }) => ({ ...kind, best: _max.score })),
    };
  });
}

/** Those with the most wins among people in a server, and of those the ones who took the fewest games. */
export function leadersOf(
  db: Database,
  among: OfVariant & { readonly guildId: string },
  take: number,
): Promise<(Tally & { name: string })[]> {
  return db.read((tx) =>
    tx.tally.findMany({
      where: { ...among, company: 'people', userId: { not: EVERYONE }, won: { gt: 0 } },
      orderBy: [{ won: 'desc' }, { played: 'asc' }, { name: 'asc' }],
      select: { name: true, played: true, won: true },
      take,
    }),
  );
}

/** Triggers empty these as a user leaves their matches, unless damage has put the sums out. */
export async function deleteTalliesOfUser(tx: Connection, userId: string): Promise<void> {
  await tx.tally.deleteMany({ where: { userId } });
  await tx.scoreTally.deleteMany({ where: { userId } });
  await tx.pastTally.deleteMany({ where: { userId } });
}
