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
