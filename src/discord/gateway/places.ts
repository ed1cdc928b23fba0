import {
  Events,
  GatewayDispatchEvents as Dispatch,
  ShardClientUtil,
  type Client,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { RollCall } from '../../matches/index.ts';

/** What the gateway has to tell of servers and channels. */
export interface PlaceListener {
  /** `guildId` is given for a channel that may have had threads. */
  channelDeleted(channelId: string, guildId?: string): void;
  /** Who can see it may have changed, as it may have while its server was out of touch. */
  channelChanged(channelId: string): void;
  /** A server's channels and its active threads. */
  channelsListed(guildId: string, channelIds: ReadonlySet<string>): void;
  serversListed(rollCall: RollCall): void;
  /** Never for an outage. */
  serverLeft(guildId: string): void;
  serverJoined(guildId: string): void;
}

export function watchPlaces(client: Client, listener: PlaceListener): void {
  // The client's own events leave out a channel that it has not cached.
  client.ws.on(Dispatch.ThreadDelete, ({ id }: { id: string }) => listener.channelDeleted(id));
  client.ws.on(Dispatch.ChannelDelete, ({ id, guild_id }: { id: string; guild_id?: string }) =>
    listener.channelDeleted(id, guild_id),
  );

  for (const event of [Dispatch.ChannelUpdate, Dispatch.ChannelDelete, Dispatch.ThreadDelete])
    client.ws.on(event, ({ id }: { id: string }) => listener.channelChanged(id));

  client.ws.on(Dispatch.GuildCreate, (server: GatewayGuildCreateDispatchData) => {
    // The client's own event leaves out a server that is joined before every shard is ready.
    if (!client.guilds.cache.has(server.id)) listener.serverJoined(server.id);
    if (server.unavailable) return;
    for (const { id } of server.channels) listener.channelChanged(id);
    listener.channelsListed(server.id, new Set([...server.channels, ...server.threads].map(({ id }) => id)));
    // discord.js has no setting for this. An interaction brings its own channel, so the list need not be cached.
    server.channels = [];
  });

  client.ws.on(Dispatch.Ready, ({ guilds, shard: [shard, shards] = [0, 1] }: GatewayReadyDispatchData) => {
    const listed = new Set(guilds.map(({ id }) => id));
    const covers = (id: string): boolean => ShardClientUtil.shardIdForGuildId(id, shards) === shard;
    // discord.js keeps a server that removed the bot between two sessions, and so would also miss its return.
    client.guilds.cache.sweep(({ id }) => covers(id) && !listed.has(id));
    listener.serversListed({ shard, listed, covers });
  });

  client.on(Events.GuildDelete, ({ id }) => listener.serverLeft(id));
}
