import { seedHash } from '../../engine/random.ts';
import type { Caller } from '../../matches/index.ts';
import { attemptOf, bestEntries, countEntries, entryOf } from '../../store/daily-attempts.ts';
import type { Services } from '../services.ts';
import {
  closeOf,
  dayAt,
  DAYS_KEPT,
  gameOn,
  oldestOpen,
  shifted,
  titleOf,
  type Day,
  type DayTitle,
} from './calendar.ts';
import { chosenDay } from './days.ts';
import { recordOf, type PersonalRecord } from './records.ts';

const PLACES_SHOWN = 8;

interface Place {
  /** From 1. Equals share one. */
  readonly place: number;
  /** As written. */
  readonly name: string;
  readonly score: number;
  /** Whether it is the reader's. */
  readonly own: boolean;
}

/** Those who played or shared a day's challenge in one server, and have a score. */
export interface Board {
  /** The best few, and then the reader if they are not among them. */
  readonly places: readonly Place[];
  readonly players: number;
}

async function boardOf({ db }: Services, guildId: string, day: Day, userId?: string): Promise<Board> {
  const best = await bestEntries(db, guildId, day, PLACES_SHOWN);
  const places = best.map(({ name, score, ...entry }) => ({
    place: 1 + best.findIndex((other) => other.score === score),
    name,
    score,
    own: entry.userId === userId,
  }));
  const lower =
    userId !== undefined && !places.some(({ own }) => own) && (await entryOf(db, { guildId, day, userId }));
  const score = lower ? (await attemptOf(db, lower))?.score : undefined;
  if (lower && typeof score === 'number')
    places.push({
      place: 1 + (await countEntries(db, guildId, day, score)),
      name: lower.name,
      score,
      own: true,
    });
  return { places, players: await countEntries(db, guildId, day) };
}

/** One day, as one person sees it. */
export interface DayView {
  readonly title: DayTitle;
  /** `closing` is yesterday's until 02:00. */
  readonly stage: 'today' | 'closing' | 'closed';
  /** Missing if no challenge was chosen for it. An export must match its hashes. */
  readonly chosen?: { readonly par: number; readonly seedHash: string; readonly packHash: string };
  /** The reader's. It has no result unless it was finished in time. */
  readonly attempt?: { readonly result?: { readonly score: number; readonly won: boolean } };
  readonly record: PersonalRecord;
  /** Missing outside a server. */
  readonly board?: Board;
  readonly before?: Day;
  readonly after?: Day;
}

export async function dayView(services: Services, { userId, guildId }: Caller, day: Day): Promise<DayView> {
  const { db, games, now } = services;
  const today = dayAt(now());
  const [chosen, attempt] = [await chosenDay(services, day), await attemptOf(db, { userId, day })];
  const { score = null, won } = attempt ?? {};
  return {
    title: chosen?.title ?? titleOf(gameOn(games, day), day),
    stage: day === today ? 'today' : now() < closeOf(day) ? 'closing' : 'closed',
    chosen: chosen && { par: chosen.par, seedHash: seedHash(chosen.deal.seed), packHash: chosen.packHash },
    attempt: attempt ? { result: score === null ? undefined : { score, won: won === true } } : undefined,
    record: await recordOf(services, userId),
    board: guildId === null ? undefined : await boardOf(services, guildId, day, userId),
    before: day > shifted(today, -DAYS_KEPT) ? shifted(day, -1) : undefined,
    after: day < today ? shifted(day, 1) : undefined,
  };
}

/** A server's morning message. */
export interface DailyPost {
  readonly kind: 'daily-post';
  readonly today: DayTitle;
  /** Missing if nobody in the server has a score. */
  readonly yesterday?: { readonly title: DayTitle; readonly par: number; readonly board: Board };
}

export async function dailyPost(services: Services, guildId: string): Promise<DailyPost> {
  const today = dayAt(services.now());
  const day = shifted(today, -1);
  const [past, board] = [await chosenDay(services, day), await boardOf(services, guildId, day)];
  return {
    kind: 'daily-post',
    today: (await chosenDay(services, today))?.title ?? titleOf(gameOn(services.games, today), today),
    yesterday: past && board.players > 0 ? { title: past.title, par: past.par, board } : undefined,
  };
}

/** The next moment at which a board becomes final. */
export function nextDailyPost(now: number): number {
  return closeOf(oldestOpen(now));
}
