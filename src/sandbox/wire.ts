import { BOT_ID, stableId } from './ids.ts';
import { bitsOf, botMay, EVERYONE } from './permissions.ts';
import type { Embed } from './rules/message.ts';
import type { Attachment, Channel, Guild, Message, Role, ServerChannel, World } from './world.ts';

const FOUNDED = '2020-01-01T00:00:00.000Z';

export function userJson(world: World, id: string): object {
  const name = world.users.get(id)?.name ?? world.settings.botName;
  const bot = id === BOT_ID;
  return {
    id,
    username: bot ? name : name.toLowerCase(),
    global_name: bot ? null : name,
    discriminator: '0',
    avatar: null,
    bot,
  };
}

export function memberJson(world: World, guild: Guild, userId: string): object {
  return {
    user: userJson(world, userId),
    nick: null,
    roles: [...guild.roles.values()].filter(({ members }) => members.has(userId)).map(({ id }) => id),
    joined_at: FOUNDED,
    flags: 0,
    deaf: false,
    mute: false,
  };
}

const CHANNEL_TYPES = { text: 0, dm: 1, voice: 2, announcement: 5, forum: 15 };
const REQUIRES_TAG = 16;
export const THREAD_TYPES = { announcement: 10, public: 11, private: 12 } as const;

export function channelType(channel: Channel): number {
  if (channel.kind !== 'thread') return CHANNEL_TYPES[channel.kind];
  if (channel.parent.kind === 'announcement') return THREAD_TYPES.announcement;
  return THREAD_TYPES[channel.private ? 'private' : 'public'];
}

/** Those that the bot can see. */
export function activeThreadsJson(world: World, guild: Guild): object[] {
  return [...guild.channels]
    .filter((each) => each.kind === 'thread' && !each.archived && botMay(each, 'ViewChannel'))
    .map((thread) => channelJson(world, thread));
}

function overwritesJson({ guild, overwrite, onlyFor }: ServerChannel): object[] {
  const view = bitsOf('ViewChannel');
  const entry = (id: string, type: 0 | 1, allow: bigint, deny: bigint): object => ({
    id,
    type,
    allow: String(allow),
    deny: String(deny),
  });
  const { allow, deny } = overwrite;
  if (!onlyFor) return [entry(BOT_ID, 1, allow, deny)];
  return [
    entry(guild.id, 0, 0n, view),
    entry(BOT_ID, 1, allow | (view & ~deny), deny),
    ...[...onlyFor].map((id) => entry(id, 1, view, 0n)),
  ];
}

export function channelJson(world: World, channel: Channel): object {
  const common = { id: channel.id, type: channelType(channel), flags: 0 };
  if (channel.kind === 'dm') return { ...common, recipients: [userJson(world, channel.user.id)] };
  const named = { ...common, guild_id: channel.guild.id, name: channel.name };
  if (channel.kind !== 'thread') {
    const forum = channel.kind === 'forum' && {
      available_tags: channel.tags,
      flags: channel.requiresTag ? REQUIRES_TAG : 0,
    };
    return {
      ...named,
      ...forum,
      position: 0,
      parent_id: null,
      permission_overwrites: overwritesJson(channel),
    };
  }
  return {
    ...named,
    parent_id: channel.parent.id,
    owner_id: channel.ownerId,
    // A post's first message is not counted.
    message_count: [...channel.messages.values()].filter(({ id, onlyFor }) => !onlyFor && id !== channel.id)
      .length,
    ...(channel.parent.kind === 'forum' && { applied_tags: channel.tags }),
    thread_metadata: {
      archived: channel.archived,
      locked: channel.locked,
      auto_archive_duration: channel.archiveMinutes,
      archive_timestamp: FOUNDED,
    },
  };
}

export function roleJson(
  { id, name, permissions, mentionable }: Omit<Role, 'members'>,
  position = 1,
): object {
  return {
    id,
    name,
    position,
    permissions: String(permissions),
    mentionable,
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    flags: 0,
  };
}

export function guildJson(guild: Guild): object {
  const everyone = { id: guild.id, name: '@everyone', permissions: EVERYONE, mentionable: false };
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: stableId('owner', 0),
    preferred_locale: 'en-GB',
    features: [],
    emojis: [],
    stickers: [],
    roles: [everyone, ...guild.roles.values()].map(roleJson),
  };
}

/** Without the members intent, Discord lists only the bot. Archived threads are left out. */
export function guildCreateJson(world: World, guild: Guild): object {
  const channels = [...guild.channels].filter(({ kind }) => kind !== 'thread');
  return {
    ...guildJson(guild),
    unavailable: false,
    joined_at: FOUNDED,
    member_count: guild.members.size + 1,
    members: [memberJson(world, guild, BOT_ID)],
    channels: channels.map((channel) => channelJson(world, channel)),
    threads: activeThreadsJson(world, guild),
  };
}

export function attachmentNamedBy(url: string, files: readonly Attachment[]): Attachment | undefined {
  return files.find(({ filename }) => url === `attachment://${filename}`);
}

export function messageJson(world: World, message: Message): object {
  const urlOf = ({ id, filename }: Attachment): string =>
    `${world.url}/attachments/${id}/${encodeURIComponent(filename)}`;
  const resolve = (picture: Embed['image']): Embed['image'] => {
    const file = picture && attachmentNamedBy(picture.url, message.attachments);
    return file ? { url: urlOf(file) } : picture;
  };
  const { answers } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: answers?.command === undefined ? 0 : 20,
    author: userJson(world, message.authorId),
    content: message.content,
    embeds: message.embeds.map((embed) => ({
      ...embed,
      type: 'rich',
      image: resolve(embed.image),
      thumbnail: resolve(embed.thumbnail),
    })),
    components: message.components,
    attachments: message.attachments.map((file) => ({
      id: file.id,
      filename: file.filename,
      description: file.description,
      content_type: file.contentType,
      size: file.size,
      url: urlOf(file),
      proxy_url: urlOf(file),
    })),
    flags: message.flags,
    mentions: message.mentions.map((id) => userJson(world, id)),
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    ...(answers && {
      webhook_id: BOT_ID,
      application_id: BOT_ID,
      interaction_metadata: {
        id: answers.id,
        type: answers.type,
        user: userJson(world, answers.userId),
        authorizing_integration_owners: {},
      },
    }),
  };
}
