import { challengeOf } from '../../engine/challenge/drafts.ts';
import { bestOf, type Challenge } from '../../engine/index.ts';
import { attemptsOf } from '../../store/daily-attempts.ts';
import type { Services } from '../services.ts';
import { dayAt, oldestOpen, shifted, type Day } from './calendar.ts';

interface Best extends Pick<Challenge, 'name' | 'emoji'> {
  readonly score: number;
  /** When it was first reached. */
  readonly day: Day;
  /** How many scores it is the best of. */
  readonly played: number;
}

export interface PersonalRecord {
  /** Days running with a score. It lasts while the next day can still be scored. */
  readonly streak: number;
  readonly longestStreak: number;
  /** One for each kind of challenge that they have scored in. */
  readonly bests: readonly Best[];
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
    const played = scored.filter((one) => one.game === game.id);
    const best = bestOf(played, ({ score }) => score);
    return challenge && best
      ? {
          name: challenge.name,
          emoji: challenge.emoji,
          score: best.score,
          day: best.day,
          played: played.length,
        }
      : [];
  });
  return { streak: lasts ? (runs.get(last) ?? 0) : 0, longestStreak: Math.max(0, ...runs.values()), bests };
}
