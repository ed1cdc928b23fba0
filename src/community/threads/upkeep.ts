import { DAY, type MatchSummary } from '../../matches/index.ts';
import { threadAt } from '../../store/threads.ts';
import type { Effect } from '../effects.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import { settingsOf } from '../settings/record.ts';
import type { TaskOf } from '../tasks.ts';
import { allTags, tagsOf, type State } from './tags.ts';

export const ARCHIVE_AFTER = 7 * DAY;

export const archiveAlarm = (channelId: string): string => `archive:${channelId}`;

const stateOf = ({ status }: MatchSummary): State =>
  status === 'lobby' || status === 'running' ? status : 'over';

/** Keeps the bot's own threads in step with the games in them. Any other channel is left alone. */
export const tendThreads: Reaction = async ({ db, now }, { match, before, happened }, { home }) => {
  if (before?.status === match.status && !happened.has('moved')) return [];
  const places = [
    ...(before && happened.has('moved') ? [{ channelId: before.channelId, state: 'over' as const }] : []),
    { channelId: match.channelId, state: stateOf(match) },
  ];
  const effects: Effect[] = [];
  for (const { channelId, state } of places) {
    if (!(await threadAt(db, channelId))) continue;
    const [lane, alarm] = [`thread:${channelId}`, archiveAlarm(channelId)];
    if (home?.forum) effects.push({ lane, task: { kind: 'tag', channelId, game: match.game.id, state } });
    effects.push(
      state === 'over'
        ? { alarm, at: now() + ARCHIVE_AFTER, lane, task: { kind: 'archive', channelId } }
        : { clearAlarm: alarm },
    );
  }
  return effects;
};

export async function tagThread({ services, guildId }: TaskRun, task: TaskOf<'tag'>): Promise<void> {
  const { games, publisher } = services;
  const settings = await settingsOf(services, guildId);
  const game = games.find(({ id }) => id === task.game);
  await publisher.tagThread(task.channelId, tagsOf(settings, task.state, game), allTags(settings, games));
}

export async function archiveThread({ services }: TaskRun, { channelId }: TaskOf<'archive'>): Promise<void> {
  // A rematch may have opened since the alarm rang.
  const open = await services.matches.list({ channelId, open: true });
  if (open.length === 0) await services.publisher.archiveThread(channelId);
}
