import { stableId } from './ids.ts';
import { channelJson, guildCreateJson } from './wire.ts';
import type { Guild, TextChannel, Thread, User, World } from './world.ts';
import { emit, INTENT } from './world.ts';

export function addUser(world: World, name: string): User {
  const index = world.users.size;
  const user: User = {
    id: stableId('user', index),
    name,
    dmId: stableId('dm', index),
    notifications: [],
    badges: new Map(),
    dmRefusal: undefined,
  };
  world.users.set(user.id, user);
  world.channels.set(user.dmId, { kind: 'dm', id: user.dmId, user, messages: new Map() });
  return user;
}

/** The bot is not in a new server until it is invited. */
export function addGuild(world: World, name: string, members: string[], managers: string[]): Guild {
  const index = world.guilds.size;
  const guild: Guild = {
    id: stableId('guild', index),
    name,
    managerRoleId: stableId('role', index),
    members: new Set([...members, ...managers]),
    managers: new Set(managers),
    channels: new Set(),
    hasBot: false,
  };
  world.guilds.set(guild.id, guild);
  return guild;
}

export function setBotPresence(world: World, guild: Guild, present: boolean): void {
  guild.hasBot = present;
  emit(world, {
    name: present ? 'GUILD_CREATE' : 'GUILD_DELETE',
    guild,
    intent: INTENT.guilds,
    data: () => (present ? { ...guildCreateJson(world, guild), unavailable: undefined } : { id: guild.id }),
  });
}

export function announceChannel(
  world: World,
  channel: TextChannel | Thread,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  world.changes.announce();
  if (!channel.guild.hasBot) return;
  emit(world, {
    name: `${channel.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${change}`,
    guild: channel.guild,
    intent: INTENT.guilds,
    data: () => channelJson(world, channel),
  });
}

function open<Opened extends TextChannel | Thread>(world: World, channel: Opened): Opened {
  world.channels.set(channel.id, channel);
  channel.guild.channels.add(channel);
  announceChannel(world, channel, 'CREATE');
  return channel;
}

export function addTextChannel(world: World, guild: Guild, name: string): TextChannel {
  const id = stableId('channel', world.channelsMade++);
  const overwrite = { allow: 0n, deny: 0n };
  return open(world, { kind: 'text', id, name, guild, overwrite, messages: new Map() });
}

export function addThread(
  world: World,
  parent: TextChannel,
  details: Pick<Thread, 'id' | 'name'> & Partial<Pick<Thread, 'invited' | 'archiveMinutes'>>,
): Thread {
  return open(world, {
    kind: 'thread',
    guild: parent.guild,
    parent,
    invited: undefined,
    archiveMinutes: 4320,
    archived: false,
    locked: false,
    messages: new Map(),
    ...details,
  });
}

export function updateThread(
  world: World,
  thread: Thread,
  change: Partial<Pick<Thread, 'name' | 'archived' | 'locked' | 'archiveMinutes'>>,
): void {
  Object.assign(thread, change);
  announceChannel(world, thread, 'UPDATE');
}

export function deleteChannel(world: World, channel: TextChannel | Thread): void {
  for (const other of channel.guild.channels) {
    if (other.kind === 'thread' && other.parent === channel) deleteChannel(world, other);
  }
  world.channels.delete(channel.id);
  channel.guild.channels.delete(channel);
  announceChannel(world, channel, 'DELETE');
}
