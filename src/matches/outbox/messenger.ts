import type { Message } from '../../language/index.ts';
import type { BoardView } from '../views/board.ts';
import type { HandView } from '../views/hand.ts';
import type { LivePanel } from '../views/live-panel.ts';
import type { LobbyView } from '../views/lobby.ts';
import type { MatchSummary } from '../views/summary.ts';
import type { JobOf } from './jobs.ts';

/** A turn, as the whole channel may see it. */
export interface TurnPost {
  readonly kind: 'turn';
  readonly match: MatchSummary;
  /** Missing if it could not be made. The post must go all the same, since the game hangs on its mentions. */
  readonly board?: BoardView;
  readonly next: JobOf<'post'>['next'];
  /** Participants. */
  readonly timedOut: readonly number[];
  /** Users. */
  readonly mention: readonly string[];
  /** Only on a game's first post. */
  readonly seedHash?: string;
  /** Beside it, if the pack is not a built-in one. */
  readonly packHash?: string;
  readonly last: boolean;
  /** In a DM, the player's panel comes next. */
  readonly panelFollows: boolean;
}

export interface Announcement {
  readonly kind: 'announcement';
  readonly match: MatchSummary;
  readonly text: Message;
  /** Users. */
  readonly mention: readonly string[];
  readonly button?: JobOf<'announcement'>['button'];
}

export interface LobbyPost {
  readonly kind: 'lobby';
  readonly lobby: LobbyView;
}

export type Post =
  | TurnPost
  | Announcement
  | LobbyPost
  | { readonly kind: 'panel'; readonly match: MatchSummary; readonly panel?: LivePanel };

export type Dm =
  | { readonly kind: 'secrets'; readonly hand: HandView }
  | { readonly kind: 'notice'; readonly match: MatchSummary; readonly text: Message };

export interface SendOptions {
  /** The same on every try of one job, so that a second try does no harm. */
  readonly key: string;
  /** It must make no sound. */
  readonly silent: boolean;
}

/** `refused` is a no that no retry would change. */
export type PostResult = { readonly messageId?: string } | 'channel lost' | 'refused';

/** Discord or the way to it failed, and another try might succeed. */
export class Undelivered extends Error {
  /** In milliseconds, if Discord has said how long to wait. */
  readonly wait: number | undefined;
  /** Where the message was going, if it was a message that failed. */
  readonly channelId: string | undefined;

  constructor(cause: unknown, wait?: number, channelId?: string) {
    super(cause instanceof Error ? cause.message : 'No answer', { cause });
    this.wait = wait;
    this.channelId = channelId;
  }
}

/** How matches reach people. A method throws if another try might succeed. */
export interface Messenger {
  post(channelId: string, post: Post, sending: SendOptions): Promise<PostResult>;
  /** `gone` if the message can no longer be changed. */
  update(channelId: string, messageId: string, post: Announcement | LobbyPost): Promise<PostResult | 'gone'>;
  /**
   * `dmChannelId` is the one that worked last time, if any, and the answer gives the one to try next time.
   * Only `closed` is the user's doing.
   */
  dm(
    to: { readonly userId: string; readonly dmChannelId: string | null },
    dm: Dm,
    sending: SendOptions,
  ): Promise<{ dmChannelId: string | null; outcome: 'sent' | 'closed' | 'refused' }>;
  isDeleted(channelId: string, messageId: string): Promise<boolean>;
  /** Only a thread has a parent. `hidden` if Discord will not say. */
  locate(channelId: string): Promise<{ readonly parentId: string | null } | 'deleted' | 'hidden'>;
  isInServer(guildId: string): Promise<boolean>;
  /** The time by Discord's clock. */
  clock(): Promise<number>;
  /** `unknown` if Discord will not say, as when the bot itself is not in that server. */
  membership(guildId: string, userId: string): Promise<'member' | 'left' | 'unknown'>;
}
