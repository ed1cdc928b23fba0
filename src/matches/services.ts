import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Game } from '../engine/index.ts';
import type { Troubles } from '../health/troubles.ts';
import type { Database } from '../store/database.ts';
import type { InTurn } from '../store/peers.ts';
import type { Shards } from '../store/shards.ts';
import type { Profile } from '../users/profiles.ts';
import type { TaskQueue } from '../workers/queue.ts';
import type { Uptime } from './clocks/uptime.ts';
import type { Follower } from './follower.ts';
import type { JustSaved } from './model/just-saved.ts';
import type { Messenger } from './outbox/messenger.ts';
import type { PackLibrary } from '../packs/index.ts';

export interface Limits {
  readonly gamesPerUser: number;
  readonly gamesPerServer: number;
  /** How long a server's data outlasts the bot's removal from it. Without this, for ever. */
  readonly daysAfterRemoval?: number;
}

/** All that matches are given from outside. */
export interface Dependencies {
  readonly db: Database;
  /** Those whose games this process reminds and looks after. It can move in any game. */
  readonly shards: Shards;
  readonly games: readonly Game[];
  readonly packs: PackLibrary;
  readonly tasks: Pick<TaskQueue, 'think' | 'review'>;
  readonly messenger: Messenger;
  readonly follower?: Follower;
  readonly log: Logger;
  readonly troubles: Troubles;
  readonly limits: Limits;
  readonly now: () => number;
  /** Milliseconds in which the process has been running, which tells time that passed from a jump of `now`. */
  readonly awake: () => number;
  readonly newSeed: () => string;
}

export interface Services extends Dependencies {
  readonly uptime: Uptime;
  /** Runs work for one key at a time, in all processes. */
  readonly inTurn: InTurn;
  /** The version of each match that this process saved lately, which tells without a read that a loaded one is behind. */
  readonly versions: LRUCache<string, number>;
  readonly justSaved: JustSaved;
  /** By match and seat: when a turn last ended, by `performance.now()`. */
  readonly turnEnds: LRUCache<string, number>;
  /** Works through a lane of the outbox. Resolves when the lane has nothing more to do for now. */
  readonly runLane: (lane: string) => Promise<void>;
}

/** Someone who has just typed a command or pressed a button. */
export interface Caller {
  readonly userId: string;
  readonly name: string;
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** May do in any game of this server what its host may. */
  readonly manager: boolean;
  /** The ids of their roles in this server. */
  readonly roles?: readonly string[];
  readonly interactionId: string;
  /** When their request reached the bot, by `performance.now()`. */
  readonly arrived?: number;
  /** As it stood when their request began. */
  readonly profile?: Profile;
}
