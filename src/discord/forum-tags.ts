import { Routes, type REST } from 'discord.js';
import { z } from 'zod';
import type { Tag } from '../community/index.ts';
import { clip } from '../ui/text.ts';

/** Discord's. */
const LIMIT = { name: 20, inForum: 20, onPost: 5 };

/** Loose, since the whole list is sent back to add to it. Any channel but a forum has none. */
export const forumSchema = z.object({
  available_tags: z
    .array(z.looseObject({ id: z.string(), name: z.string(), moderated: z.boolean() }))
    .default([]),
});

export type Forum = z.infer<typeof forumSchema>;

const threadSchema = z.object({ parent_id: z.string(), applied_tags: z.array(z.string()).default([]) });

const fitted = (name: string): string => clip(name, LIMIT.name);

function find(
  { available_tags: tags }: Forum,
  { name, english }: Tag,
): Forum['available_tags'][number] | undefined {
  const named = (wanted: string) => (tag: { name: string }) =>
    tag.name.toLowerCase() === fitted(wanted).toLowerCase();
  return tags.find(named(name)) ?? tags.find(named(english));
}

/** Leaves out those that the forum lacks, and those kept for its moderators, which would need Manage Threads. */
export function tagIds(forum: Forum, tags: readonly Tag[]): string[] {
  return tags.flatMap((tag) =>
    [find(forum, tag)].flatMap((found) => (found?.moderated === false ? found.id : [])),
  );
}

/** Their names, as they would be made. */
export function missingTags(forum: Forum, tags: readonly Tag[]): string[] {
  return [...new Set(tags.filter((tag) => !find(forum, tag)).map(({ name }) => fitted(name)))];
}

export function hasRoomFor(forum: Forum, names: readonly string[]): boolean {
  return forum.available_tags.length + names.length <= LIMIT.inForum;
}

export async function addTags(rest: REST, forumId: string, tags: readonly Tag[]): Promise<void> {
  const forum = forumSchema.parse(await rest.get(Routes.channel(forumId)));
  const missing = missingTags(forum, tags);
  if (missing.length === 0 || !hasRoomFor(forum, missing)) return;
  const body = { available_tags: [...forum.available_tags, ...missing.map((name) => ({ name }))] };
  await rest.patch(Routes.channel(forumId), { body });
}

/** Of `all`, the post is left with only those `wanted`. It keeps any others that people have given it. */
export async function retag(
  rest: REST,
  threadId: string,
  wanted: readonly Tag[],
  all: readonly Tag[],
): Promise<void> {
  const { parent_id: parentId, applied_tags: before } = threadSchema.parse(
    await rest.get(Routes.channel(threadId)),
  );
  const forum = forumSchema.parse(await rest.get(Routes.channel(parentId)));
  const ours = tagIds(forum, all);
  const others = before.filter((id) => !ours.includes(id));
  const after = [...others, ...tagIds(forum, wanted)].slice(0, LIMIT.onPost);
  if (after.length === before.length && after.every((id) => before.includes(id))) return;
  // An archived post takes no change but one that wakes it.
  await rest.patch(Routes.channel(threadId), { body: { applied_tags: after, archived: false } });
}
