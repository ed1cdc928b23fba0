import { LRUCache } from 'lru-cache';
import { type Changes, createChanges } from './changes.ts';
import { idAfter } from './ids.ts';
import type { Command } from './rules/commands.ts';
import type { Row } from './rules/components.ts';
import type { Embed } from './rules/message.ts';
import type { Settings } from './settings.ts';

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  /** The alt text. */
  readonly description?: string;
  readonly contentType: string;
  readonly size: number;
}

/** A message at one moment. An edit makes a new value, so a copy that you hold goes stale. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  /** The users whom `allowed_mentions` let it mention. */
  readonly mentions: readonly string[];
  /** The one user who sees an ephemeral message. */
  readonly onlyFor?: string;
  readonly dismissed?: boolean;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly answers?: { id: string; type: number; userId: string; command?: string };
}

/** A buzz on someone's phone. */
export interface Notification {
  readonly kind: 'mention' | 'dm';
  readonly at: number;
  readonly message: Message;
}

export interface User {
  readonly id: string;
  readonly name: string;
  readonly dmId: string;
  readonly notifications: Notification[];
  /** Mentions and DMs not yet looked at, by channel. */
  readonly badges: Map<string, number>;
  /** The language of their app. */
  locale: string;
  dmRefusal: 'dmsClosed' | 'noMutualGuild' | undefined;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  /** Otherwise only those with Mention Everyone can notify it. */
  readonly mentionable: boolean;
  readonly members: Set<string>;
}

export interface Tag {
  readonly id: string;
  readonly name: string;
  readonly moderated: boolean;
  readonly emoji_name: string | null;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** All but @everyone. */
  readonly roles: Map<string, Role>;
  readonly members: Set<string>;
  /** The members of the role that has Manage Server. */
  readonly managers: Set<string>;
  readonly channels: Set<ServerChannel | Thread>;
  hasBot: boolean;
  /** An install can bring the application's commands without its bot. */
  hasCommands: boolean;
}

interface Place {
  readonly id: string;
  readonly messages: Map<string, Message>;
}

export interface ServerChannel extends Place {
  readonly kind: 'text' | 'announcement' | 'voice' | 'forum';
  readonly name: string;
  readonly guild: Guild;
  /** The bot's own permission overwrite. */
  overwrite: { allow: bigint; deny: bigint };
  /** Only a forum has any. */
  tags: readonly Tag[];
  requiresTag: boolean;
  /** If it is hidden from the server at large: the ids of those who can see it, beside the bot. */
  onlyFor?: ReadonlySet<string>;
}

export interface Thread extends Place {
  readonly kind: 'thread';
  readonly guild: Guild;
  readonly parent: ServerChannel;
  readonly ownerId: string;
  /** Only its members can enter it. */
  readonly private: boolean;
  readonly members: Set<string>;
  name: string;
  /** Ids of its forum's tags. */
  tags: readonly string[];
  archiveMinutes: number;
  archived: boolean;
  locked: boolean;
}

export interface Dm extends Place {
  readonly kind: 'dm';
  readonly guild?: undefined;
  readonly user: User;
}

export type Channel = ServerChannel | Thread | Dm;

export interface GatewayEvent {
  name: string;
  guild: Guild | undefined;
  /** The intent that a session needs in order to hear it. */
  intent?: number;
  data: () => object;
}

export interface World {
  readonly settings: Settings;
  readonly url: string;
  readonly changes: Changes;
  readonly users: Map<string, User>;
  readonly guilds: Map<string, Guild>;
  readonly channels: Map<string, Channel>;
  readonly pictures: LRUCache<string, Buffer>;
  readonly eventListeners: Set<(event: GatewayEvent) => void>;
  commands: Command[];
  channelsMade: number;
  lastId: bigint;
}

export const INTENT = { guilds: 1, guildMessages: 1 << 9, directMessages: 1 << 12 } as const;

export function createWorld(settings: Settings, url: string): World {
  return {
    settings,
    url,
    changes: createChanges(settings.timeoutMs),
    users: new Map(),
    guilds: new Map(),
    channels: new Map(),
    pictures: new LRUCache({
      maxSize: Math.max(1, settings.pictureBytes),
      sizeCalculation: (bytes) => bytes.length + 1,
    }),
    eventListeners: new Set(),
    commands: [],
    channelsMade: 0,
    lastId: 0n,
  };
}

export function nextId(world: World): string {
  world.lastId = idAfter(world.lastId, world.settings.now());
  return String(world.lastId);
}

export function emit(world: World, event: GatewayEvent): void {
  for (const listener of world.eventListeners) listener(event);
  world.changes.announce();
}

export function canEnter(userId: string, channel: Channel): boolean {
  if (channel.kind === 'dm') return channel.user.id === userId;
  const uninvited = channel.kind === 'thread' && channel.private && !channel.members.has(userId);
  const { onlyFor } = channel.kind === 'thread' ? channel.parent : channel;
  return channel.guild.members.has(userId) && !uninvited && (onlyFor?.has(userId) ?? true);
}

export function tagNames(forum: ServerChannel, ids: readonly string[]): string[] {
  return forum.tags.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}

export function sharesServerWithBot(world: World, userId: string): boolean {
  for (const guild of world.guilds.values()) if (guild.hasBot && guild.members.has(userId)) return true;
  return false;
}
