import type { Connection, Database } from './database.ts';

export interface LeagueRow {
  readonly id: string;
  readonly guildId: string;
  readonly game: string;
  readonly openFor: string | null;
  readonly record: string;
  readonly updatedAt: Date;
}

export function leagueById(db: Database, id: string): Promise<LeagueRow | null> {
  return db.read((tx) => tx.league.findUnique({ where: { id } }));
}

export function openLeagues(db: Database, guildId: string, game?: string): Promise<LeagueRow[]> {
  return db.read((tx) => tx.league.findMany({ where: { guildId, openFor: game ?? { not: null } } }));
}

export function lastLeague(db: Database, guildId: string, game?: string): Promise<LeagueRow | null> {
  return db.read((tx) => tx.league.findFirst({ where: { guildId, game }, orderBy: { updatedAt: 'desc' } }));
}

export async function leaguesNaming(db: Database, userId: string): Promise<string[]> {
  return (await db.read((tx) => tx.entrant.findMany({ where: { userId } }))).map(({ leagueId }) => leagueId);
}

/** `named` lists the users whom its record has gained and lost. */
export async function keepLeague(
  tx: Connection,
  row: LeagueRow,
  named: Readonly<Record<'gained' | 'lost', readonly string[]>>,
): Promise<void> {
  const { id: leagueId } = row;
  await tx.league.upsert({ where: { id: leagueId }, create: row, update: row, select: { id: true } });
  for (const userId of named.gained) await tx.entrant.create({ data: { leagueId, userId } });
  for (const userId of named.lost) await tx.entrant.deleteMany({ where: { leagueId, userId } });
}
