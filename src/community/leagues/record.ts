import { z } from 'zod';
import type { LeagueRow } from '../../store/leagues.ts';

const time = z.number();

const termsSchema = z.object({
  /** Every option of its games, as it would be typed in English. */
  options: z.record(z.string(), z.string()),
  variant: z.string(),
  /** People at a table, as the organiser asked. Null leaves it to the game. */
  asked: z.number().nullable(),
  /** Computers make a table up to `least`. */
  table: z.object({ size: z.number(), least: z.number(), most: z.number() }),
  /** Nobody at a table plays against another, so tables are ranked against each other. */
  cooperative: z.boolean(),
});

const entrantSchema = z.object({
  /** Both are null once their data is deleted. */
  userId: z.string().nullable(),
  name: z.string().nullable(),
  /** `absent` was dropped for taking no turn in a round. */
  status: z.enum(['in', 'left', 'absent']),
  /** How many rounds had begun when they last joined. */
  joinedAfter: z.number(),
});

const resultSchema = z.object({
  kind: z.enum(['decided', 'ended', 'unplayed']),
  score: z.number().optional(),
  /** The table's entrants, and then any computers. `turns` is how many they took, and the rest is as on a scorecard. */
  seats: z.array(
    z.object({
      placing: z.number(),
      won: z.boolean(),
      left: z.boolean(),
      stayed: z.boolean(),
      turns: z.number(),
    }),
  ),
});

const tableSchema = z.object({
  /** Places in the league's list of entrants, in order of play. */
  entrants: z.array(z.number()),
  match: z.object({ id: z.string(), channelId: z.string() }).nullable(),
  result: resultSchema.nullable(),
});

const roundSchema = z.object({
  openedAt: time,
  /** It has been given back the time for which the bot was down. */
  extended: z.boolean(),
  closesAt: time,
  /** When the computer was asked to finish its games. */
  closedAt: time.nullable(),
  /** Whether the channel has been told that its games cannot be opened. */
  warned: z.boolean(),
  tables: z.array(tableSchema),
  /** The entrants who were dropped at its end. */
  dropped: z.array(z.number()),
});

const recordSchema = z.object({
  channelId: z.string(),
  /** The post that takes sign-ups. */
  messageId: z.string().nullable(),
  terms: termsSchema,
  startsAt: time,
  roundCount: z.number(),
  roundLength: z.number(),
  /** It only grows once the first round is seated. */
  entrants: z.array(entrantSchema),
  rounds: z.array(roundSchema),
  over: z.boolean(),
});

export type Terms = z.infer<typeof termsSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type TableResult = z.infer<typeof resultSchema>;
export type LeagueTable = z.infer<typeof tableSchema>;
export type Round = z.infer<typeof roundSchema>;
export type League = z.infer<typeof recordSchema> & Pick<LeagueRow, 'id' | 'guildId' | 'game'>;

export function leagueFrom({ id, guildId, game, record }: LeagueRow): League {
  return { ...recordSchema.parse(JSON.parse(record)), id, guildId, game };
}

export function rowFrom(league: League, now: number): LeagueRow {
  const { id, guildId, game, over } = league;
  const record = JSON.stringify(recordSchema.parse(league));
  return { id, guildId, game, openFor: over ? null : game, record, updatedAt: new Date(now) };
}

/** The places in the list of those who will be seated next round. */
export function field({ entrants }: League): number[] {
  return entrants.flatMap(({ status }, index) => (status === 'in' ? index : []));
}

export function isPlayed({ tables }: Round): boolean {
  return tables.every(({ result }) => result !== null);
}

export function isLastRound({ rounds, roundCount }: League): boolean {
  return rounds.length >= roundCount;
}
