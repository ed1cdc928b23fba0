import * as fs from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { BOT_ID } from './ids.ts';
import { NEWEST_MESSAGES } from './messages.ts';
import { rows } from './rules/components.ts';
import { embed, FLAG } from './rules/message.ts';
import { snowflake } from './rules/text.ts';
import { addThread } from './servers.ts';
import type { World } from './world.ts';

const SAVE_AFTER_MS = 250;

const savedMessage = z.object({
  id: snowflake,
  channelId: snowflake,
  authorId: snowflake,
  content: z.string(),
  embeds: z.array(embed),
  components: rows,
  attachments: z.array(
    z.object({
      id: snowflake,
      filename: z.string(),
      description: z.string().optional(),
      contentType: z.string(),
      size: z.int(),
    }),
  ),
  flags: z.int(),
  mentions: z.array(snowflake),
  onlyFor: snowflake.optional(),
  createdAt: z.number(),
  editedAt: z.number().optional(),
  answers: z
    .object({ id: snowflake, type: z.int(), userId: snowflake, command: z.string().optional() })
    .optional(),
});

const savedChat = z.object({
  version: z.literal(1),
  lastId: snowflake,
  users: z.array(
    z.object({
      id: snowflake,
      badges: z.array(z.tuple([snowflake, z.int()])),
      locale: z.string().default('en-GB'),
      dmRefusal: z.enum(['dmsClosed', 'noMutualGuild']).optional(),
    }),
  ),
  forums: z
    .array(
      z.object({
        id: snowflake,
        tags: z.array(
          z.object({
            id: snowflake,
            name: z.string(),
            moderated: z.boolean(),
            emoji_name: z.string().nullable(),
          }),
        ),
      }),
    )
    .default([]),
  threads: z.array(
    z.object({
      id: snowflake,
      parentId: snowflake,
      name: z.string(),
      ownerId: snowflake.default(BOT_ID),
      /** The members of a private thread. */
      invited: z.array(snowflake).optional(),
      tags: z.array(snowflake).default([]),
      archived: z.boolean(),
      locked: z.boolean(),
    }),
  ),
  messages: z.array(savedMessage),
});
type SavedChat = z.output<typeof savedChat>;

const picturesBeside = (file: string): string => `${file}.pictures`;

function read(file: string): SavedChat {
  try {
    return savedChat.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (cause) {
    const advice = 'Delete it to start with an empty chat.';
    throw new Error(`The sandbox cannot read its saved chat, ${file}. ${advice}`, { cause });
  }
}

function restore(world: World, file: string): void {
  const { lastId, users, forums, threads, messages } = read(file);
  world.lastId = BigInt(lastId);
  for (const { id, badges, locale, dmRefusal } of users) {
    const user = world.users.get(id);
    if (!user) continue;
    user.locale = locale;
    user.dmRefusal = dmRefusal;
    for (const [channelId, count] of badges) user.badges.set(channelId, count);
  }
  for (const { id, tags } of forums) {
    const forum = world.channels.get(id);
    if (forum?.kind === 'forum') forum.tags = tags;
  }
  for (const { parentId, invited, ...details } of threads) {
    const parent = world.channels.get(parentId);
    if (parent?.kind === 'text' || parent?.kind === 'forum')
      addThread(world, parent, {
        ...details,
        private: invited !== undefined,
        members: new Set([details.ownerId, ...(invited ?? [])]),
      });
  }
  for (const message of messages) {
    world.channels.get(message.channelId)?.messages.set(message.id, message);
    for (const { id } of message.attachments) {
      const path = join(picturesBeside(file), id);
      if (fs.existsSync(path)) world.pictures.set(id, fs.readFileSync(path));
    }
  }
}

function chatOf(world: World): object {
  const channels = [...world.channels.values()];
  return {
    version: 1,
    lastId: String(world.lastId),
    users: [...world.users.values()].map(({ id, badges, locale, dmRefusal }) => ({
      id,
      badges: [...badges],
      locale,
      dmRefusal,
    })),
    forums: channels.flatMap((one) => (one.kind === 'forum' ? { id: one.id, tags: one.tags } : [])),
    threads: channels
      .filter((channel) => channel.kind === 'thread')
      .map((thread) => ({
        id: thread.id,
        parentId: thread.parent.id,
        name: thread.name,
        ownerId: thread.ownerId,
        invited: thread.private ? [...thread.members] : undefined,
        tags: thread.tags,
        archived: thread.archived,
        locked: thread.locked,
      })),
    // A placeholder's token does not survive a restart, so it would think for ever.
    messages: channels.flatMap(({ messages }) =>
      [...messages.values()]
        .filter(({ dismissed, flags }) => !dismissed && !(flags & FLAG.loading))
        .slice(-NEWEST_MESSAGES),
    ),
  };
}

function writeWhole(path: string, contents: string | Buffer): void {
  fs.writeFileSync(`${path}.part`, contents);
  fs.renameSync(`${path}.part`, path);
}

function save(world: World, file: string): void {
  const folder = picturesBeside(file);
  fs.mkdirSync(folder, { recursive: true });
  const onDisk = new Set(fs.readdirSync(folder).filter((name) => snowflake.safeParse(name).success));
  for (const [id, bytes] of world.pictures.entries()) {
    if (!onDisk.delete(id)) writeWhole(join(folder, id), bytes);
  }
  writeWhole(file, JSON.stringify(chatOf(world)));
  for (const unwanted of onDisk) fs.rmSync(join(folder, unwanted));
}

/** Restores the chat from `file`, then saves it soon after each change. The returned function saves and stops. */
export function keepChat(world: World, file: string): () => void {
  if (fs.existsSync(file)) restore(world, file);
  save(world, file);

  let timer: NodeJS.Timeout | undefined;
  let failing = false;
  function saveNow(): void {
    clearTimeout(timer);
    timer = undefined;
    try {
      save(world, file);
      failing = false;
    } catch (error) {
      if (!failing) process.emitWarning(`The sandbox cannot save its chat: ${String(error)}`);
      failing = true;
    }
  }

  const stopListening = world.changes.listen(() => (timer ??= setTimeout(saveNow, SAVE_AFTER_MS)));
  return () => {
    stopListening();
    if (timer) saveNow();
  };
}
