import { stableId } from './ids.ts';
import { bitsOf, isClosedToBot } from './permissions.ts';
import { channelJson, guildCreateJson, roleJson } from './wire.ts';
import type { Guild, Role, ServerChannel, Thread, User, World } from './world.ts';
import { emit, INTENT } from './world.ts';

export function addUser(world: World, name: string): User {
  const index = world.users.size;
  const user: User = {
    id: stableId('user', index),
    name,
    dmId: stableId('dm', index),
    notifications: [],
    badges: new Map(),
    locale: 'en-GB',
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
    roles: new Map(),
    members: new Set([...members, ...managers]),
    managers: new Set(managers),
    channels: new Set(),
    hasBot: false,
    hasCommands: false,
  };
  world.guilds.set(guild.id, guild);
  addRole(world, guild, { name: 'Managers', permissions: bitsOf('ManageGuild'), members: guild.managers });
  return guild;
}

export function addRole(world: World, guild: Guild, details: Pick<Role, 'name'> & Partial<Role>): Role {
  const made = [...world.guilds.values()].reduce((sum, { roles }) => sum + roles.size, 0);
  const role = {
    id: stableId('role', made),
    permissions: 0n,
    mentionable: false,
    members: new Set<string>(),
    ...details,
  };
  guild.roles.set(role.id, role);
  const data = (): object => ({ guild_id: guild.id, role: roleJson(role) });
  if (guild.hasBot) emit(world, { name: 'GUILD_ROLE_CREATE', guild, intent: INTENT.guilds, data });
  return role;
}

export function setBotPresence(world: World, guild: Guild, present: boolean): void {
  guild.hasBot = present;
  guild.hasCommands = present;
  emit(world, {
    name: present ? 'GUILD_CREATE' : 'GUILD_DELETE',
    guild,
    intent: INTENT.guilds,
    data: () => (present ? { ...guildCreateJson(world, guild), unavailable: undefined } : { id: guild.id }),
  });
}

/** An outage takes a server away with the same event as a removal, told apart by one flag. */
export function announceOutage(world: World, guild: Guild, begun: boolean): void {
  emit(world, {
    name: begun ? 'GUILD_DELETE' : 'GUILD_CREATE',
    guild,
    intent: INTENT.guilds,
    data: () => (begun ? { id: guild.id, unavailable: true } : guildCreateJson(world, guild)),
  });
}

export function announceChannel(
  world: World,
  channel: ServerChannel | Thread,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  world.changes.announce();
  if (!channel.guild.hasBot || isClosedToBot(channel)) return;
  emit(world, {
    name: `${channel.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${change}`,
    guild: channel.guild,
    intent: INTENT.guilds,
    data: () => channelJson(world, channel),
  });
}

function open<Opened extends ServerChannel | Thread>(world: World, channel: Opened): Opened {
  world.channels.set(channel.id, channel);
  channel.guild.channels.add(channel);
  announceChannel(world, channel, 'CREATE');
  return channel;
}

export function addChannel(
  world: World,
  guild: Guild,
  name: string,
  kind: ServerChannel['kind'] = 'text',
  id = stableId('channel', world.channelsMade++),
): ServerChannel {
  const overwrite = { allow: 0n, deny: 0n };
  return open(world, { kind, id, name, guild, overwrite, tags: [], requiresTag: false, messages: new Map() });
}

export function addThread(
  world: World,
  parent: ServerChannel,
  details: Pick<Thread, 'id' | 'name' | 'ownerId'> &
    Partial<Pick<Thread, 'private' | 'members' | 'archiveMinutes' | 'tags'>>,
): Thread {
  return open(world, {
    kind: 'thread',
    guild: parent.guild,
    parent,
    private: false,
    members: new Set([details.ownerId]),
    tags: [],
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
  change: Partial<Pick<Thread, 'name' | 'archived' | 'locked' | 'archiveMinutes' | 'tags'>>,
): void {
  Object.assign(thread, change);
  announceChannel(world, thread, 'UPDATE');
}

/** A channel's threads go with it, and Discord sends no event for them. */
export function deleteChannel(world: World, channel: ServerChannel | Thread): void {
  for (const each of channel.guild.channels) {
    if (each !== channel && !(each.kind === 'thread' && each.parent === channel)) continue;
    world.channels.delete(each.id);
    channel.guild.channels.delete(each);
  }
  announceChannel(world, channel, 'DELETE');
}
