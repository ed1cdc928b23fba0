import type { Logger } from 'pino';
import type { Game } from '../engine/index.ts';
import type { Database } from '../store/database.ts';
import type { TaskQueue } from '../workers/queue.ts';

export interface Limits {
  readonly gamesPerUser: number;
  readonly gamesPerServer: number;
}

/** The hall that the matches stand in: all that they are given from outside. */
export interface Services {
  readonly db: Database;
  readonly games: readonly Game[];
  readonly tasks: TaskQueue;
  readonly log: Logger;
  readonly limits: Limits;
  readonly now: () => number;
  readonly newSeed: () => string;
  /** Runs work for one key at a time. */
  readonly inTurn: <T>(key: string, work: () => Promise<T>) => Promise<T>;
  /** Told after each commit which match changed, and which lanes of the outbox have new work. */
  readonly onCommit: (match: { id: string; version: number }, lanes: readonly string[]) => void;
}

/** Someone who has just typed a command or pressed a button. */
export interface Caller {
  readonly userId: string;
  readonly name: string;
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** Has Manage Server. */
  readonly manager: boolean;
  readonly interactionId: string;
}

export function turnTaker(): Services['inTurn'] {
  const tails = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(release, release);
    tails.set(key, tail);
    return result;
  };
}
