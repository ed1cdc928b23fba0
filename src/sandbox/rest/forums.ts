import { z } from 'zod';
import { BOT_ID } from '../ids.ts';
import { postMessage } from '../messages.ts';
import { parseBody, refuse } from '../refusal.ts';
import { messageBody } from '../rules/message.ts';
import { distinct, snowflake, text } from '../rules/text.ts';
import { addThread, announceChannel, deleteChannel } from '../servers.ts';
import { nextId, type ServerChannel, type Thread, type World } from '../world.ts';
import { demand } from './access.ts';
import type { Call } from './route.ts';

export const appliedTags = z.array(snowflake).max(5).refine(distinct, 'A tag is given twice.');

const newPost = z.object({ message: messageBody, applied_tags: appliedTags.nullish() });
const forumChange = z.strictObject({
  available_tags: z
    .array(
      z.object({
        id: snowflake.nullish(),
        name: text(1, 20),
        moderated: z.boolean().nullish(),
        emoji_id: snowflake.nullish(),
        emoji_name: z.string().nullish(),
      }),
    )
    .max(20)
    .refine((tags) => distinct(tags.map(({ name }) => name)), 'Tag names must be unique.'),
});

/** `before` is what the post has now: only a moderated tag that comes or goes needs Manage Threads. */
export function checkTags(
  forum: ServerChannel,
  ids: readonly string[],
  before: readonly string[] = [],
): void {
  if (ids.some((id) => !forum.tags.some((tag) => tag.id === id))) refuse('unknownTag');
  if (forum.tags.some(({ id, moderated }) => moderated && ids.includes(id) !== before.includes(id)))
    demand(forum, 'ManageThreads');
  if (forum.requiresTag && ids.length === 0) refuse('tagRequired');
}

/** A post is a thread whose first message shares its id. */
export function openPost(
  world: World,
  forum: ServerChannel,
  { body, uploads }: Call,
  details: Pick<Thread, 'name' | 'archiveMinutes'>,
): Thread {
  const { message, applied_tags: tags } = parseBody(newPost, body);
  demand(forum, 'SendMessages');
  checkTags(forum, tags ?? []);
  const id = nextId(world);
  const post = addThread(world, forum, { ...details, id, ownerId: BOT_ID, tags: tags ?? [] });
  try {
    postMessage(world, post, { body: message, uploads }, { id });
  } catch (refusal) {
    deleteChannel(world, post);
    throw refusal;
  }
  return post;
}

/** The list replaces the old one, so a tag that is left out is deleted. */
export function changeTags(world: World, forum: ServerChannel, { body }: Call): void {
  demand(forum, 'ManageChannels');
  forum.tags = parseBody(forumChange, body).available_tags.map(({ id, name, moderated, emoji_name }) => ({
    id: id ?? nextId(world),
    name,
    moderated: moderated ?? false,
    emoji_name: emoji_name ?? null,
  }));
  announceChannel(world, forum, 'UPDATE');
}
