import { stableId } from '../ids.ts';
import type { Interactions } from '../interactions.ts';
import { deleteMessage } from '../messages.ts';
import { bitsOf, type Permission } from '../permissions.ts';
import * as servers from '../servers.ts';
import {
  type Channel,
  type Guild,
  type Message,
  nextId,
  type ServerChannel,
  tagNames,
  type World,
} from '../world.ts';
import { createPerson, type Person } from './person.ts';

export interface ThreadSummary {
  id: string;
  name: string;
  parentId: string;
  archived: boolean;
  locked: boolean;
  /** The ids of those who have joined it or been added. */
  members: string[];
  /** The names of a post's tags. */
  tags: string[];
}

export interface Server {
  readonly id: string;
  readonly name: string;
  /** The ids of its text channels. */
  readonly channels: string[];
  readonly threads: ThreadSummary[];
  addChannel: (name: string, kind?: ServerChannel['kind']) => string;
  /** Gives its id. */
  addRole: (name: string, options?: { mentionable?: boolean }) => string;
  giveRole: (person: Person, roleId: string) => void;
  takeRole: (person: Person, roleId: string) => void;
  addMember: (person: Person, role?: { manager?: boolean }) => void;
  removeMember: (person: Person) => void;
  removeBot: () => void;
  inviteBot: () => void;
  /** Installs the commands alone, as Add App does when the install settings lack the `bot` scope. */
  addApp: () => void;
  /** Tells a connected bot that the server is in an outage, or back from one. */
  announceOutage: (begun: boolean) => void;
}

/** People and servers, and what a server's moderators can do behind the bot's back. */
export interface Community {
  /** By position or id. The first six are the default server's players. */
  user: (which: number | string) => Person;
  /** Someone new, who joins the default server unless `server` is another or null. */
  addUser: (name: string, options?: { server?: Server | null }) => Person;
  /** Its members default to the six players. Successive servers fall on successive shards. */
  addServer: (
    name: string,
    options?: { channels?: string[]; members?: Person[]; managers?: Person[] },
  ) => Server;
  /** The default server. */
  readonly server: Server;
  /** The id of its first channel. */
  readonly channel: string;
  /** The id of its forum, which begins with no tags. */
  readonly forum: string;
  /** The one player who has Manage Server: the sixth. */
  readonly manager: Person;
  /** The first player starts it. In a forum it is a post. */
  addThread: (channelId: string, name: string, options?: { private?: boolean }) => string;
  /** Replaces a forum's tags. */
  setTags: (forumId: string, names: string[], options?: { required?: boolean; moderated?: boolean }) => void;
  archiveThread: (threadId: string) => void;
  /** Locking also archives. */
  lockThread: (threadId: string, locked?: boolean) => void;
  deleteChannel: (channelId: string) => void;
  deleteMessage: (message: Message) => void;
  /** Hides a channel and its threads from all but these people and the bot. */
  hideChannel: (channelId: string, except: readonly Person[]) => void;
  /** Replaces the bot's overwrite in a channel and its threads; `{}` restores the defaults. */
  setBotPermissions: (channelId: string, overwrite: { allow?: Permission[]; deny?: Permission[] }) => void;
}

const PLAYERS = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve', 'Fay'];
const IN_A_SERVER = ['text', 'announcement', 'voice', 'forum'] as const;

function serverOf(world: World, guild: Guild): Server {
  return {
    id: guild.id,
    name: guild.name,
    get channels() {
      return [...guild.channels].filter(({ kind }) => kind === 'text').map(({ id }) => id);
    },
    get threads() {
      return [...guild.channels]
        .filter((channel) => channel.kind === 'thread')
        .map(({ id, name, parent, archived, locked, members, tags }) => ({
          id,
          name,
          parentId: parent.id,
          archived,
          locked,
          members: [...members],
          tags: tagNames(parent, tags),
        }));
    },
    addChannel: (name, kind) => servers.addChannel(world, guild, name, kind).id,
    addRole: (name, options) => servers.addRole(world, guild, { name, ...options }).id,
    giveRole: ({ id }, roleId) => guild.roles.get(roleId)?.members.add(id),
    takeRole: ({ id }, roleId) => guild.roles.get(roleId)?.members.delete(id),
    addMember({ id }, { manager = false } = {}) {
      guild.members.add(id);
      if (manager) guild.managers.add(id);
      world.changes.announce();
    },
    removeMember({ id }) {
      guild.members.delete(id);
      for (const { members } of guild.roles.values()) members.delete(id);
      world.changes.announce();
    },
    removeBot: () => servers.setBotPresence(world, guild, false),
    inviteBot: () => servers.setBotPresence(world, guild, true),
    announceOutage: (begun) => servers.announceOutage(world, guild, begun),
    addApp() {
      guild.hasCommands = true;
    },
  };
}

export function createCommunity(world: World, interactions: Interactions): Community {
  const people = new Map<number | string, Person>();

  function newcomer(name: string): Person {
    const position = world.users.size;
    const person = createPerson(world, interactions, servers.addUser(world, name));
    people.set(position, person).set(person.id, person);
    return person;
  }

  function user(which: number | string): Person {
    const person = people.get(which);
    if (!person) throw new Error(`The sandbox has no user ${which}.`);
    return person;
  }

  function channelOf<Kind extends Channel['kind']>(id: string, ...kinds: Kind[]): Channel & { kind: Kind } {
    const suits = (channel: Channel): channel is Channel & { kind: Kind } =>
      kinds.some((kind) => kind === channel.kind);
    const channel = world.channels.get(id);
    if (!channel || !suits(channel))
      throw new Error(`The sandbox has no ${kinds.join(' or ')} channel ${id}.`);
    return channel;
  }

  const players = PLAYERS.map(newcomer);
  const manager = user(PLAYERS.length - 1);

  const addServer: Community['addServer'] = (name, options = {}) => {
    const { channels = ['general'], members = players, managers = [] } = options;
    const ids = (some: Person[]): string[] => some.map(({ id }) => id);
    const server = serverOf(world, servers.addGuild(world, name, ids(members), ids(managers)));
    for (const each of channels) server.addChannel(each);
    server.inviteBot();
    return server;
  };

  const home = addServer('Sandbox', { channels: [], managers: [manager] });
  const channel = home.addChannel('general');
  for (const name of ['second-table', 'third-table']) home.addChannel(name);
  const { guild } = channelOf(channel, 'text');
  const forum = servers.addChannel(world, guild, 'forum', 'forum', stableId('forum', 0)).id;
  home.giveRole(user(4), home.addRole('Moderators'));
  const keen = home.addRole('Up for a game', { mentionable: true });
  for (const position of [1, 2]) home.giveRole(user(position), keen);

  return {
    user,
    addUser(name, { server = home } = {}) {
      const person = newcomer(name);
      server?.addMember(person);
      return person;
    },
    addServer,
    server: home,
    channel,
    forum,
    manager,
    addThread(id, name, options = {}) {
      const parent = options.private ? channelOf(id, 'text') : channelOf(id, 'text', 'announcement', 'forum');
      return servers.addThread(world, parent, { id: nextId(world), name, ownerId: user(0).id, ...options })
        .id;
    },
    setTags(id, names, { required = false, moderated = false } = {}) {
      const place = channelOf(id, 'forum');
      place.tags = names.map((name) => ({ id: nextId(world), name, moderated, emoji_name: null }));
      place.requiresTag = required;
      servers.announceChannel(world, place, 'UPDATE');
    },
    archiveThread: (id) => servers.updateThread(world, channelOf(id, 'thread'), { archived: true }),
    lockThread: (id, locked = true) =>
      servers.updateThread(world, channelOf(id, 'thread'), { locked, archived: locked }),
    deleteChannel: (id) => servers.deleteChannel(world, channelOf(id, ...IN_A_SERVER, 'thread')),
    deleteMessage: (message) =>
      deleteMessage(world, channelOf(message.channelId, ...IN_A_SERVER, 'thread', 'dm'), message),
    hideChannel(id, except) {
      const place = channelOf(id, ...IN_A_SERVER);
      place.onlyFor = new Set(except.map((person) => person.id));
      servers.announceChannel(world, place, 'UPDATE');
    },
    setBotPermissions(id, { allow = [], deny = [] }) {
      const place = channelOf(id, ...IN_A_SERVER);
      place.overwrite = { allow: bitsOf(...allow), deny: bitsOf(...deny) };
      servers.announceChannel(world, place, 'UPDATE');
    },
  };
}
