import { z } from 'zod';
import { inLanguage } from '../language/index.ts';
import type { StoredTask } from '../matches/index.ts';
import { dropTask } from '../store/tasks.ts';
import { postShare } from './daily/sharing.ts';
import { save, type Effect } from './effects.ts';
import { refreshBoard } from './finding/board.ts';
import { matchQueue, seatParty } from './finding/parties.ts';
import { planDailyPost, postDaily } from './posts/daily.ts';
import { ping } from './posts/pings.ts';
import { postResult } from './posts/results.ts';
import type { Services } from './services.ts';
import { settingsOf } from './settings/record.ts';
import { taskSchema, type Task } from './tasks.ts';
import { archiveThread, tagThread } from './threads/upkeep.ts';
import { sendPost } from './leagues/posts.ts';
import { tend } from './leagues/tend.ts';
import { score } from './ratings/scoring.ts';

/** One try of a task. A task that throws is tried again, as is one that a crash cuts short. */
export interface TaskRun {
  readonly services: Services;
  readonly guildId: string;
  /** The same on every try. */
  readonly key: string;
  /** Saves these together with the task's end, so that they happen exactly once. Nothing may follow it. */
  readonly finish: (effects: readonly Effect[]) => Promise<void>;
}

const storedSchema = z.object({ guildId: z.string(), task: taskSchema });

function perform(run: TaskRun, task: Task): Promise<unknown> {
  switch (task.kind) {
    case 'score':
      return score(run, task.matchId);
    case 'league':
      return tend(run, task.leagueId);
    case 'league-post':
      return sendPost(run, task);
    case 'line':
      return run.services.publisher.post(task.channelId, task, { key: run.key, silent: true });
    case 'tag':
      return tagThread(run, task);
    case 'archive':
      return archiveThread(run, task);
    case 'result':
      return postResult(run, task);
    case 'daily-due':
      return planDailyPost(run);
    case 'daily-post':
      return postDaily(run, task);
    case 'ping':
      return ping(run, task);
    case 'daily-share':
      return postShare(run, task);
    case 'board':
      return refreshBoard(run);
    case 'match-queue':
      return matchQueue(run);
    case 'seat-party':
      return seatParty(run, task.party);
    case 'unseat':
      return run.services.matches.unseatFromLobbies(run.guildId, task.userId);
  }
}

export async function runTask(services: Services, { id, payload, key }: StoredTask): Promise<void> {
  const { guildId, task } = storedSchema.parse(JSON.parse(payload));
  const finish: TaskRun['finish'] = (effects) =>
    save(services, guildId, [{ write: (tx) => dropTask(tx, id) }, ...effects]);
  const { language } = await settingsOf(services, guildId);
  await inLanguage(language, () => perform({ services, guildId, key, finish }, task));
}
