import { attach, type Upload } from './attachments.ts';
import { BOT_ID } from './ids.ts';
import { botMay } from './permissions.ts';
import { refuse } from './refusal.ts';
import { type AllowedMentions, FLAG, type MessageBody } from './rules/message.ts';
import { updateThread } from './servers.ts';
import { messageJson } from './wire.ts';
import type { Channel, Message, World } from './world.ts';
import { canEnter, emit, INTENT, nextId } from './world.ts';

/** How many messages a channel keeps when history is off. */
export const NEWEST_MESSAGES = 200;
const MAX_FILES = 10;

export interface Draft {
  body: MessageBody;
  uploads: readonly Upload[];
}

interface Origin {
  id?: string;
  authorId?: string;
  answers?: Message['answers'];
  /** The placeholder of a deferred reply, which alone may be empty. */
  loading?: boolean;
}

export function postMessage(world: World, channel: Channel, draft: Draft, origin: Origin = {}): Message {
  const { authorId = BOT_ID, answers, loading = false } = origin;
  const asked = draft.body.flags ?? 0;
  const onlyFor = asked & FLAG.ephemeral ? answers?.userId : undefined;
  const blank: Message = {
    id: origin.id ?? nextId(world),
    channelId: channel.id,
    authorId,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: (asked & (FLAG.noEmbeds | FLAG.silent)) | (onlyFor ? FLAG.ephemeral : 0),
    mentions: [],
    onlyFor,
    createdAt: world.settings.now(),
    answers,
  };
  const message = loading
    ? { ...blank, flags: blank.flags | FLAG.loading }
    : fill(world, channel, blank, draft);
  if (channel.kind === 'thread' && !onlyFor) {
    if (channel.archived) updateThread(world, channel, { archived: false });
    for (const id of message.mentions) channel.members.add(id);
    // Answering an interaction does not join a thread.
    if (!answers) channel.members.add(authorId);
  }
  store(world, channel, message, 'MESSAGE_CREATE');
  notify(world, channel, message);
  if (!world.settings.history && channel.messages.size > NEWEST_MESSAGES) {
    const [oldest] = channel.messages.values();
    if (oldest) forget(world, channel, oldest);
  }
  return message;
}

/** An edit notifies nobody, and cannot change who sees the message. */
export function editMessage(world: World, channel: Channel, old: Message, draft: Draft): Message {
  if (channel.kind === 'thread' && !old.onlyFor) {
    if (channel.locked && !botMay(channel, 'ManageThreads')) refuse('threadLocked');
    if (channel.archived) refuse('threadArchived');
  }
  const message: Message = {
    ...fill(world, channel, old, draft),
    flags: old.flags & ~FLAG.loading,
    editedAt: old.flags & FLAG.loading ? undefined : world.settings.now(),
  };
  for (const file of old.attachments) {
    if (!world.settings.history && !message.attachments.includes(file)) world.pictures.delete(file.id);
  }
  store(world, channel, message, 'MESSAGE_UPDATE');
  return message;
}

export function deleteMessage(world: World, channel: Channel, message: Message): void {
  forget(world, channel, message);
  announce(world, channel, message, 'MESSAGE_DELETE');
}

function forget(world: World, channel: Channel, message: Message): void {
  channel.messages.delete(message.id);
  for (const file of message.attachments) world.pictures.delete(file.id);
}

function fill(world: World, channel: Channel, old: Message, { body, uploads }: Draft): Message {
  const content = body.content === undefined ? old.content : (body.content ?? '').trim();
  const embeds = body.embeds === undefined ? old.embeds : (body.embeds ?? []);
  const components = body.components === undefined ? old.components : (body.components ?? []);
  const attachments = attach(world, old.attachments, body, uploads);
  if (attachments.length > MAX_FILES) refuse('tooManyFiles');
  if ([content, embeds, components, attachments].every(({ length }) => length === 0)) refuse('emptyMessage');
  const byDefault: AllowedMentions = { parse: old.answers ? ['users'] : ['users', 'roles', 'everyone'] };
  const mentions = mentioned(world, channel, content, body.allowed_mentions ?? byDefault);
  return { ...old, content, embeds, components, attachments, mentions };
}

function mentioned(world: World, channel: Channel, content: string, allowed: AllowedMentions): string[] {
  const named = Array.from(content.matchAll(/<@!?(\d+)>/g), ([, id = '']) => id).filter(
    (id) =>
      (world.users.has(id) || id === BOT_ID) &&
      (allowed.parse?.includes('users') === true || allowed.users?.includes(id)),
  );
  const { guild } = channel;
  if (guild) {
    const everyone = allowed.parse?.includes('everyone') && botMay(channel, 'MentionEveryone');
    if (everyone && /@(everyone|here)/.test(content)) named.push(...guild.members);
    for (const { id, mentionable, members } of guild.roles.values()) {
      const wanted =
        content.includes(`<@&${id}>`) &&
        (allowed.parse?.includes('roles') === true || allowed.roles?.includes(id));
      if (wanted && (mentionable || botMay(channel, 'MentionEveryone'))) named.push(...members);
    }
  }
  return [...new Set(named)];
}

function notify(world: World, channel: Channel, message: Message): void {
  if (message.onlyFor || message.flags & FLAG.loading) return;
  const kind = channel.kind === 'dm' ? 'dm' : 'mention';
  for (const id of channel.kind === 'dm' ? [channel.user.id] : message.mentions) {
    const user = world.users.get(id);
    if (!user || id === message.authorId || !canEnter(id, channel)) continue;
    user.badges.set(channel.id, (user.badges.get(channel.id) ?? 0) + 1);
    if (world.settings.history && !(message.flags & FLAG.silent)) {
      user.notifications.push({ kind, at: message.createdAt, message });
    }
  }
}

function store(world: World, channel: Channel, message: Message, event: string): void {
  channel.messages.set(message.id, message);
  announce(world, channel, message, event);
}

function announce(world: World, channel: Channel, message: Message, name: string): void {
  world.changes.announce();
  if (message.onlyFor || !botMay(channel, 'ViewChannel')) return;
  const { guild } = channel;
  // What people write in a server needs the privileged content intent.
  const heard = guild && message.authorId !== BOT_ID ? { ...message, content: '' } : message;
  emit(world, {
    name,
    guild,
    intent: guild ? INTENT.guildMessages : INTENT.directMessages,
    data: () => ({
      ...(name === 'MESSAGE_DELETE' ? { id: message.id, channel_id: channel.id } : messageJson(world, heard)),
      guild_id: guild?.id,
    }),
  });
}
