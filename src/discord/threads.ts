import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Tag } from '../community/index.ts';
import { turnTaker } from '../matches/index.ts';
import { failedWith, isRefusal } from './errors.ts';
import { forumSchema, tagIds } from './forum-tags.ts';

/** The kinds of channel in which the bot can start a thread, and the kind of thread that each takes. */
const THREAD_TYPES = new Map<ChannelType | undefined, ChannelType>([
  [ChannelType.GuildText, ChannelType.PublicThread],
  [ChannelType.GuildAnnouncement, ChannelType.AnnouncementThread],
]);

const withId = z.object({ id: z.string() });
const parentSchema = forumSchema.extend({ type: z.enum(ChannelType) });
const threadSchema = z.object({ thread_metadata: z.object({ archived: z.boolean() }) });
const activeThreads = z.object({
  threads: z.array(
    withId.extend({
      name: z.string(),
      parent_id: z.string().nullish(),
      owner_id: z.string(),
      message_count: z.number(),
    }),
  ),
});

export interface NewThread {
  readonly botId: string;
  readonly guildId: string;
  readonly parentId: string;
  readonly parentType: ChannelType | undefined;
  readonly name: string;
  /** A forum's post needs a first message, and may have tags. */
  readonly opening?: string;
  readonly tags?: readonly string[];
}

interface ThreadElsewhere extends Pick<NewThread, 'guildId' | 'parentId' | 'name' | 'opening'> {
  readonly tags: readonly Tag[];
  readonly inDoubt: boolean;
}

const keyOf = ({ parentId, name }: Pick<NewThread, 'parentId' | 'name'>): string => `${parentId} ${name}`;

export function takesThreads(type: ChannelType | undefined): boolean {
  return THREAD_TYPES.has(type);
}

export class Threads {
  readonly #rest: REST;
  readonly #once: REST;
  /** By parent and name: the threads that were asked for with no answer, and so may exist. */
  readonly #unanswered = new LRUCache<string, true>({ max: 1000 });
  readonly #inTurn = turnTaker();
  #botId: string | undefined;

  /** `once` must never repeat a request by itself. */
  constructor(rest: REST, once: REST) {
    this.#rest = rest;
    this.#once = once;
  }

  /** Discord takes no nonce here, so a second try, ours or the caller's, first looks for what the last one made. */
  open(thread: NewThread): Promise<string> {
    return this.#attempt(thread).catch((error: unknown) => {
      if (isRefusal(error)) throw error;
      return this.#attempt(thread);
    });
  }

  /** Takes the first name, counting from 1, that no active thread in that channel has. */
  openDistinct(wanted: Omit<NewThread, 'name'>, nameFor: (number: number) => string): Promise<string> {
    const { guildId, parentId } = wanted;
    return this.#inTurn(parentId, async () => {
      const taken = (await this.#active(guildId, parentId))
        .map(({ name }) => name)
        .filter((name) => !this.#unanswered.has(keyOf({ parentId, name })));
      let number = 1;
      while (taken.includes(nameFor(number))) number++;
      return this.open({ ...wanted, name: nameFor(number) });
    });
  }

  /** For a channel that no call has come from. In doubt, an earlier try may have died before it had the answer. */
  async openIn({ inDoubt, tags, ...wanted }: ThreadElsewhere): Promise<string> {
    this.#botId ??= withId.parse(await this.#rest.get(Routes.user())).id;
    const parent = parentSchema.parse(await this.#rest.get(Routes.channel(wanted.parentId)));
    const thread = { ...wanted, botId: this.#botId, parentType: parent.type, tags: tagIds(parent, tags) };
    return (inDoubt ? await this.#findUnused(thread) : undefined) ?? this.open(thread);
  }

  /** Discord refuses to archive one that has archived itself. */
  async archive(threadId: string): Promise<void> {
    const { thread_metadata } = threadSchema.parse(await this.#rest.get(Routes.channel(threadId)));
    if (!thread_metadata.archived)
      await this.#rest.patch(Routes.channel(threadId), { body: { archived: true } });
  }

  /** Puts the thread in someone's channel list. */
  async invite(threadId: string, userId: string): Promise<void> {
    await this.#rest.put(Routes.threadMembers(threadId, userId));
  }

  /** An interaction from a private thread reports its parent's permissions, whether or not the bot is in it. */
  async isOpenToBot(threadId: string): Promise<boolean> {
    try {
      await this.#rest.get(Routes.channel(threadId));
      return true;
    } catch (error) {
      if (failedWith(error, Code.MissingAccess)) return false;
      throw error;
    }
  }

  async #attempt(thread: NewThread): Promise<string> {
    const key = keyOf(thread);
    const inDoubt = this.#unanswered.delete(key);
    try {
      return (inDoubt ? await this.#findUnused(thread) : undefined) ?? (await this.#create(thread));
    } catch (error) {
      if (!isRefusal(error)) this.#unanswered.set(key, true);
      throw error;
    }
  }

  async #active(guildId: string, parentId: string): Promise<z.infer<typeof activeThreads>['threads']> {
    const { threads } = activeThreads.parse(await this.#rest.get(Routes.guildActiveThreads(guildId)));
    return threads.filter((one) => one.parent_id === parentId);
  }

  async #findUnused({ botId, guildId, parentId, name }: NewThread): Promise<string | undefined> {
    const threads = await this.#active(guildId, parentId);
    return threads.find((one) => one.owner_id === botId && one.name === name && one.message_count === 0)?.id;
  }

  async #create({ parentId, parentType, name, opening, tags }: NewThread): Promise<string> {
    const body = {
      name,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      ...(parentType === ChannelType.GuildForum
        ? { message: { content: opening, allowed_mentions: { parse: [] } }, applied_tags: tags }
        : { type: THREAD_TYPES.get(parentType) }),
    };
    return withId.parse(await this.#once.post(Routes.threads(parentId), { body })).id;
  }
}
