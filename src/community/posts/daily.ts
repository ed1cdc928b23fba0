import { challengeOf } from '../../engine/challenge/drafts.ts';
import { dailyPost, nextDailyPost } from '../daily/boards.ts';
import { dayAt, oldestOpen } from '../daily/calendar.ts';
import type { Effect } from '../effects.ts';
import type { TaskRun } from '../run-task.ts';
import { settingsOf } from '../settings/record.ts';
import type { TaskOf } from '../tasks.ts';

const lane = 'daily';

export const DAILY_ALARM = 'daily';

export const START_DAILY_POSTS = { lane, task: { kind: 'daily-due' } } as const satisfies Effect;

/**
 * Sets the next alarm apart from the posting, so that a post that fails cannot end the series. After downtime there
 * is one post, for the day that it is by then.
 */
export async function planDailyPost({ services, guildId, finish }: TaskRun): Promise<void> {
  const { dailyChannelId } = await settingsOf(services, guildId);
  if (dailyChannelId === null) return;
  const now = services.now();
  const boardIsFinal = oldestOpen(now) === dayAt(now);
  await finish([
    { ...START_DAILY_POSTS, alarm: DAILY_ALARM, at: nextDailyPost(now) },
    ...(boardIsFinal ? [{ lane, task: { kind: 'daily-post', day: dayAt(now) } } as const] : []),
  ]);
}

/** One that was held up beyond its day gives way to the next. */
export async function postDaily(
  { services, guildId }: TaskRun,
  { day }: TaskOf<'daily-post'>,
): Promise<void> {
  const { games, publisher, now } = services;
  const { dailyChannelId } = await settingsOf(services, guildId);
  if (dailyChannelId === null || day !== dayAt(now()) || !games.some(challengeOf)) return;
  await publisher.post(dailyChannelId, await dailyPost(services, guildId), {
    key: `daily ${day}`,
    silent: true,
  });
}
