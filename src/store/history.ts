import type { Connection, Database } from './database.ts';

export interface MatchEventRow {
  readonly afterMove: number;
  readonly actor: number | null;
  readonly text: string;
  readonly at: Date;
}

export interface ResultRow {
  readonly matchId: string;
  readonly guildId: string | null;
  readonly game: string;
  readonly variant: string;
  readonly company: string;
  readonly won: boolean;
  readonly score: number | null;
}

export async function addMatchEvents(
  tx: Connection,
  matchId: string,
  events: readonly MatchEventRow[],
): Promise<void> {
  for (const event of events)
    await tx.matchEvent.create({ data: { ...event, matchId }, select: { id: true } });
}

export function matchEventsOf(db: Database, matchId: string): Promise<MatchEventRow[]> {
  return db.read((tx) => tx.matchEvent.findMany({ where: { matchId }, orderBy: { id: 'asc' } }));
}

export interface PersonResult {
  readonly matchId: string;
  readonly userId: string;
  readonly name: string;
  readonly won: boolean | null;
  readonly bots: boolean;
}

/** A server's or a user's finished games, and how the people who are still named in them did. */
export function resultsOf(
  db: Database,
  { userId, guildId }: { userId?: string; guildId?: string },
): Promise<{ results: ResultRow[]; people: PersonResult[] }> {
  return db.read(async (tx) => {
    const people = await tx.member.findMany({ where: { won: { not: null }, userId, match: { guildId } } });
    const theirs = { matchId: { in: people.map(({ matchId }) => matchId) } };
    return {
      people,
      results: await tx.result.findMany({ where: userId === undefined ? { guildId } : theirs }),
    };
  });
}
