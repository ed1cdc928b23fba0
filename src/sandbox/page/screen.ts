import { BOT_ID } from '../ids.ts';
import { NEWEST_MESSAGES } from '../messages.ts';
import { runnables } from '../people/invocation.ts';
import { optionsIn } from '../people/menus.ts';
import type { Person } from '../people/person.ts';
import { localeCode } from '../rules/locales.ts';
import { canEnter, tagNames, type Channel, type Message, type World } from '../world.ts';

/** The switcher has room for a table of players, not for a load test's thousands. */
const PLAYERS_SHOWN = 12;

interface Screen extends Record<string, unknown> {
  /** The wanted channel, or another if that is gone or closed to them. */
  channelId: string;
}

/** The DM first, then each text channel followed by its threads. */
function channelsOf(world: World, person: Person): Channel[] {
  const open = [...world.channels.values()].filter((channel) => canEnter(person.id, channel));
  const threads = open.filter((channel) => channel.kind === 'thread');
  return open
    .filter(({ kind }) => kind !== 'thread')
    .sort((a, b) => Number(b.kind === 'dm') - Number(a.kind === 'dm'))
    .flatMap((channel) => [channel, ...threads.filter(({ parent }) => parent === channel)]);
}

/** The page draws every select as a list of options. */
function withOptions(message: Message, channel: Channel | undefined, userId: string): object {
  const components = message.components.map((row) => ({
    components: row.components.map((control) =>
      control.type === 2 ? control : { ...control, options: optionsIn(control, channel?.guild, userId) },
    ),
  }));
  return { ...message, components };
}

/** All that the page draws for one person in one channel. Looking at a channel clears its badge. */
export function screenOf(world: World, person: Person, wantedChannel: string): Screen {
  const channels = channelsOf(world, person);
  const channel =
    channels.find(({ id }) => id === wantedChannel) ?? channels.find(({ guild }) => guild) ?? channels[0];
  const badges = world.users.get(person.id)?.badges;
  if (channel && badges?.delete(channel.id)) world.changes.announce();
  return {
    userId: person.id,
    channelId: channel?.id ?? person.dm,
    bot: { id: BOT_ID, name: world.settings.botName },
    firstStep: world.settings.firstStep,
    suggestedCommand: world.settings.suggestedCommand,
    locales: localeCode.options,
    users: [...world.users.values()].slice(0, PLAYERS_SHOWN).map((user) => ({
      id: user.id,
      name: user.name,
      dm: user.dmId,
      locale: user.locale,
      dmsClosed: user.dmRefusal !== undefined,
      manager: channel?.guild?.managers.has(user.id) ?? false,
      unread: [...user.badges].reduce((sum, [id, count]) => sum + (world.channels.has(id) ? count : 0), 0),
    })),
    channels: channels.map((each) => ({
      id: each.id,
      kind: each.kind,
      name: each.kind === 'dm' ? 'DMs' : each.name,
      unread: badges?.get(each.id) ?? 0,
      ...(each.kind === 'thread' && {
        parentId: each.parent.id,
        tags: tagNames(each.parent, each.tags),
        archived: each.archived,
      }),
    })),
    roles: [...(channel?.guild?.roles.values() ?? [])].map(({ id, name }) => ({ id, name })),
    commands: (channel ? runnables({ world, userId: person.id, channel }) : []).map(
      ({ path, description, parameters }) => ({ path, description, parameters }),
    ),
    messages: person
      .messages(channel?.id ?? '')
      .slice(-NEWEST_MESSAGES)
      .map((message) => withOptions(message, channel, person.id)),
  };
}
