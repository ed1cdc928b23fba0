import { botMay, type Permission } from '../permissions.ts';
import { refuse } from '../refusal.ts';
import type { Channel, Guild, Message, World } from '../world.ts';
import type { Call } from './route.ts';

export function guildOf(world: World, { params }: Call): Guild {
  const guild = world.guilds.get(params.guild ?? '');
  return guild?.hasBot ? guild : refuse('unknownGuild');
}

export function channelOf(world: World, { params }: Call): Channel {
  const channel = world.channels.get(params.channel ?? '') ?? refuse('unknownChannel');
  return botMay(channel, 'ViewChannel') ? channel : refuse('noAccess');
}

/** Ephemeral messages do not exist on the channel routes. */
export function messageIn(channel: Channel, id = ''): Message {
  const message = channel.messages.get(id);
  return message && !message.onlyFor ? message : refuse('unknownMessage');
}

export function demand(channel: Channel, permission: Permission): void {
  if (!botMay(channel, permission)) refuse('noPermission');
}

export function demandUnlocked(channel: Channel): void {
  if (channel.kind === 'thread' && channel.locked && !botMay(channel, 'ManageThreads'))
    refuse('threadLocked');
}
