import {
  ChannelType,
  PermissionFlagsBits as Flag,
  RESTJSONErrorCodes as Code,
  Routes,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Seen } from '../community/index.ts';
import { covers, type Shards } from '../matches/index.ts';
import { failedWith, isRefusal } from './errors.ts';

const CHANNELS_KEPT = 20_000;

export const overwritesSchema = z
  .array(z.object({ id: z.string(), allow: z.coerce.bigint(), deny: z.coerce.bigint() }))
  .default([]);

export const serverSchema = z.object({
  roles: z.array(z.object({ id: z.string(), permissions: z.coerce.bigint(), mentionable: z.boolean() })),
});

const channelSchema = z.object({
  guild_id: z.string().default(''),
  type: z.number(),
  parent_id: z.string().nullish(),
  thread_metadata: z.object({}).nullish(),
  permission_overwrites: overwritesSchema,
});

type Channel = z.infer<typeof channelSchema>;

/** A member of a server, as they stand at this moment. */
export interface Onlooker {
  readonly userId: string;
  readonly guildId: string;
  readonly roles: readonly string[];
  /** What their roles give them, before any channel's overwrites. */
  readonly permissions: bigint;
}

/** Discord's order: what is set for everyone, then for the member's roles taken together, then for the member. */
export function permissionsIn(overwrites: Channel['permission_overwrites'], who: Onlooker): bigint {
  if (who.permissions & Flag.Administrator) return ~0n;
  const layers = [[who.guildId], who.roles.filter((id) => id !== who.guildId), [who.userId]];
  return layers.reduce((permissions, ids) => {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    const all = (side: 'allow' | 'deny'): bigint => layer.reduce((bits, one) => bits | one[side], 0n);
    return (permissions & ~all('deny')) | all('allow');
  }, who.permissions);
}

/** Whether each role or member that one channel lets in, or shuts out, is so treated by the other too. */
function isShared(side: 'allow' | 'deny', channel: Channel, other: Channel): boolean {
  const named = ({ permission_overwrites: all }: Channel): string[] =>
    all.flatMap((one) => (one[side] & Flag.ViewChannel ? one.id : []));
  return named(channel).every((id) => named(other).includes(id));
}

const isPrivateThread = ({ type }: Channel): boolean => type === ChannelType.PrivateThread.valueOf();

/**
 * Who can see a channel. discord.js's own cache cannot say: it also holds the partial channels that come with
 * interactions, whose missing overwrites would read as none.
 */
export class Sight {
  readonly #rest: REST;
  readonly #shards: Shards;
  /** Promises, so that an answer which was on its way when its channel changed is not kept. */
  readonly #channels = new LRUCache<string, Promise<Channel>>({ max: CHANNELS_KEPT });

  constructor(rest: REST, shards: Shards) {
    this.#rest = rest;
    this.#shards = shards;
  }

  forget(channelId: string): void {
    this.#channels.delete(channelId);
  }

  /** A private thread is hidden from all but those who manage threads. So is whatever the bot itself cannot see. */
  async of(who: Onlooker, channelId: string): Promise<Seen> {
    const channel = await this.#read(channelId);
    if (typeof channel === 'string') return channel;
    const parentId = channel.thread_metadata && channel.parent_id;
    const top = parentId ? await this.#read(parentId) : channel;
    if (typeof top === 'string') return top;
    const needed = Flag.ViewChannel | (isPrivateThread(channel) ? Flag.ManageThreads : 0n);
    return (permissionsIn(top.permission_overwrites, who) & needed) === needed ? 'seen' : 'hidden';
  }

  /** Whether it is that channel or one of its public threads, and so is seen by all who see that. */
  async isWithin(channelId: string, parentId: string): Promise<boolean> {
    if (channelId === parentId) return true;
    const channel = await this.#read(channelId);
    return typeof channel !== 'string' && channel.parent_id === parentId && !isPrivateThread(channel);
  }

  async isThread(channelId: string): Promise<boolean> {
    const channel = await this.#read(channelId);
    return typeof channel !== 'string' && Boolean(channel.thread_metadata);
  }

  async isPrivateThread(channelId: string): Promise<boolean> {
    const channel = await this.#read(channelId);
    return typeof channel !== 'string' && isPrivateThread(channel);
  }

  /** Whether it is sure to be seen by all who see the other. */
  async isAsOpenAs(channelId: string, otherId: string): Promise<boolean> {
    const [channel, other] = await Promise.all([this.#read(channelId), this.#read(otherId)]);
    if (typeof channel === 'string' || typeof other === 'string' || isPrivateThread(channel)) return false;
    if (channel.thread_metadata && channel.parent_id) return this.isAsOpenAs(channel.parent_id, otherId);
    if (!isShared('deny', channel, other)) return false;
    if (isShared('allow', other, channel)) return true;
    // Those whom only the other lets in see this one if everybody does.
    const { roles } = serverSchema.parse(await this.#rest.get(Routes.guild(channel.guild_id)));
    const everyone = roles.find(({ id }) => id === channel.guild_id)?.permissions ?? 0n;
    return (
      (everyone & Flag.ViewChannel) !== 0n &&
      channel.permission_overwrites.every(({ deny }) => !(deny & Flag.ViewChannel))
    );
  }

  async isDeleted(channelId: string): Promise<boolean> {
    return (await this.#read(channelId)) === 'deleted';
  }

  async #read(channelId: string): Promise<Channel | 'hidden' | 'deleted'> {
    const reading =
      this.#channels.get(channelId) ??
      this.#rest.get(Routes.channel(channelId)).then((channel) => channelSchema.parse(channel));
    this.#channels.set(channelId, reading);
    try {
      const channel = await reading;
      // Only the process that runs its server's shard would hear of a change.
      if (!covers(this.#shards, channel.guild_id || null)) this.#channels.delete(channelId);
      return channel;
    } catch (error) {
      this.#channels.delete(channelId);
      if (failedWith(error, Code.UnknownChannel)) return 'deleted';
      if (isRefusal(error)) return 'hidden';
      throw error;
    }
  }
}
