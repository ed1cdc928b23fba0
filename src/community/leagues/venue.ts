import type { Services } from '../services.ts';
import { settingsOf } from '../settings/record.ts';
import type { League } from './record.ts';

/**
 * The home channel, if a league in this channel plays there. One that the home channel's readers might not see keeps
 * its games to itself, for as long as it has a channel.
 */
export async function homeFor(
  services: Services,
  { guildId, channelId }: Pick<League, 'guildId' | 'channelId'>,
): Promise<string | undefined> {
  const { publisher } = services;
  const home = (await settingsOf(services, guildId)).home?.channelId;
  if (home === undefined) return undefined;
  return (await publisher.isAsOpenAs(channelId, home)) || (await publisher.isDeleted(channelId))
    ? home
    : undefined;
}
