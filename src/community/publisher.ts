import type { Message } from '../language/index.ts';
import type { PostResult, SendOptions } from '../matches/index.ts';
import type { DailyPost } from './daily/boards.ts';
import type { DailyShare } from './daily/sharing.ts';
import type { BoardNotice } from './finding/board.ts';
import type { PingNotice } from './posts/pings.ts';
import type { ResultNotice } from './posts/results.ts';
import type { LeagueNotice } from './leagues/posts.ts';

/** A sentence, and whom it may notify. */
export interface Line {
  readonly kind: 'line';
  readonly text: Message;
  /** Users. */
  readonly mention?: readonly string[];
}

/** What a community says in a channel, as a view for `ui` to lay out. */
export type Notice = Line | PingNotice | ResultNotice | DailyPost | DailyShare | BoardNotice | LeagueNotice;

/** A forum's tag, which may go by either name. */
export interface Tag {
  readonly name: string;
  readonly english: string;
}

export interface ThreadToOpen {
  readonly guildId: string;
  /** A text channel or a forum. */
  readonly parentId: string;
  readonly name: string;
  /** The first message of a forum's post, which must have one. */
  readonly opening: Message;
  /** Those that the forum lacks are passed over. */
  readonly tags: readonly Tag[];
  /** It has been asked for before, and so may exist. */
  readonly inDoubt: boolean;
}

/** How a community reaches people. A method throws `Undelivered` if another try might succeed. */
export interface Publisher {
  post(channelId: string, notice: Notice, sending: SendOptions): Promise<PostResult>;
  /** `gone` if the message can no longer be changed. */
  update(channelId: string, messageId: string, notice: Notice): Promise<PostResult | 'gone'>;
  /** In doubt, it gives the one that the bot has already opened under this name, if nothing has been said in it. */
  openThread(thread: ThreadToOpen): Promise<{ readonly threadId: string } | 'refused'>;
  /** Whether it is that channel or one of its public threads, and so is seen by all who see that. */
  isWithin(channelId: string, parentId: string): Promise<boolean>;
  /** Of `all`, a post is left with only those `wanted`. */
  tagThread(threadId: string, wanted: readonly Tag[], all: readonly Tag[]): Promise<void>;
  archiveThread(threadId: string): Promise<void>;
  isPrivateThread(channelId: string): Promise<boolean>;
  isDeleted(channelId: string): Promise<boolean>;
  /** Whether it is sure to be seen by all who see the other. */
  isAsOpenAs(channelId: string, otherId: string): Promise<boolean>;
  /** Puts a thread in someone's channel list, if Discord allows it. */
  invite(threadId: string, userId: string): Promise<void>;
}
