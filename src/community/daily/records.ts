import { challengeOf } from '../../engine/challenge/drafts.ts';
import type { Challenge } from '../../engine/index.ts';
import { attemptsOf } from '../../store/daily-attempts.ts';
import type { Services } from '../services.ts';
import { dayAt, oldestOpen, shifted, type Day } from './calendar.ts';

export interface PersonalRecord {
  /** Days running with a score. It lasts while the next day can still be scored. */
  readonly streak: number;
  readonly longestStreak: number;
  /** For each kind of challenge that they have scored in, with the day on which it was first reached. */
  readonly bests: readonly (Pick<Challenge, 'name' | 'emoji'> & {
    readonly score: number;
    readonly day: Day;
  })[];
}

export async function recordOf({ db, games, now }: Services, userId: string): Promise<PersonalRecord> {
  const attempts = await attemptsOf(db, userId);
  const scored = attempts.flatMap(({ score, ...rest }) => (score === null ? [] : { ...rest, score }));
  const runs = new Map<Day, number>();
  for (const { day } of scored) runs.set(day, 1 + (runs.get(shifted(day, -1)) ?? 0));

  const [today, open] = [dayAt(now()), oldestOpen(now())];
  const canScore = (day: Day): boolean =>
    day === today || (day === open && attempts.some((one) => one.day === day));
  const last = scored.at(-1)?.day;
  const lasts = last !== undefined && (last >= today || canScore(shifted(last, 1)));

  const bests = games.flatMap((game) => {
    const challenge = challengeOf(game);
    const [best] = scored.filter((one) => one.game === game.id).sort((a, b) => b.score - a.score);
    return challenge && best
      ? { name: challenge.name, emoji: challenge.emoji, score: best.score, day: best.day }
      : [];
  });
  return { streak: lasts ? (runs.get(last) ?? 0) : 0, longestStreak: Math.max(0, ...runs.values()), bests };
}
