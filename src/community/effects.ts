import type { Consequences } from '../matches/index.ts';
import { keepServer } from '../store/servers.ts';
import {
  addTask,
  clearAlarm,
  isWaiting,
  serverLane,
  setAlarm,
  type Step,
  type TaskRow,
} from '../store/tasks.ts';
import type { Services } from './services.ts';
import type { Task } from './tasks.ts';

interface Queued {
  /** A server's tasks run in order within a lane, and side by side in different ones. */
  readonly lane: string;
  readonly task: Task;
}

/** One part of what a transaction does to a server. */
export type Effect =
  | { readonly write: Step }
  /** With `merge`, a task is left out if its like is already waiting. */
  | (Queued & { readonly merge?: true })
  /** Adds the task at this time, in place of any that was set under this key. */
  | (Queued & { readonly alarm: string; readonly at: number })
  | { readonly clearAlarm: string };

function rowOf(guildId: string, { lane, task }: Queued): TaskRow {
  return { lane: serverLane(guildId, lane), payload: JSON.stringify({ guildId, task }) };
}

function stepOf(guildId: string, effect: Effect, now: number): Step {
  if ('write' in effect) return effect.write;
  if ('clearAlarm' in effect) return (tx) => clearAlarm(tx, guildId, effect.clearAlarm);
  const row = rowOf(guildId, effect);
  if ('alarm' in effect)
    return (tx) => setAlarm(tx, { ...row, guildId, key: effect.alarm, at: new Date(effect.at) });
  return async (tx) => {
    if (!(effect.merge && (await isWaiting(tx, row)))) await addTask(tx, row, now);
  };
}

export function consequencesOf({ now }: Services, guildId: string, effects: readonly Effect[]): Consequences {
  const steps = effects.map((effect) => stepOf(guildId, effect, now()));
  return {
    async step(tx) {
      await keepServer(tx, guildId);
      for (const step of steps) await step(tx);
    },
    lanes: effects.flatMap((one) =>
      'task' in one && !('alarm' in one) ? serverLane(guildId, one.lane) : [],
    ),
  };
}

/** All or nothing. */
export async function save(services: Services, guildId: string, effects: readonly Effect[]): Promise<void> {
  const { step, lanes } = consequencesOf(services, guildId, effects);
  await services.db.write(step);
  services.matches.runLanes(lanes);
}
