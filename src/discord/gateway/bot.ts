import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayDispatchEvents, RESTEvents, Routes, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { matchIn } from '../../matches/model/draft.ts';
import { turnTaker, type Services } from '../../matches/services.ts';
import { heartbeat } from '../../matches/reminders/heartbeat.ts';
import { channelLane } from '../../matches/outbox/jobs.ts';
import { Outbox } from '../../matches/outbox/outbox.ts';
import { loseChannel, regainServer } from '../../matches/pauses/pauses.ts';
import { listMatches } from '../../matches/history/stats.ts';
import { warmUp } from '../../matches/views/warm-up.ts';
import { inviteUrl } from '../permissions.ts';
import { definitionsFor } from '../commands/index.ts';
import {
  botRest,
  gatewayClient,
  problemOf,
  replyRest,
  requireConnectionsLeft,
  TOKEN_REFUSED,
  type Credentials,
} from './connection.ts';
import { courierFor } from '../delivery/deliver.ts';
import { dispatcher } from '../interactions/dispatch.ts';
import { ConnectionProblem } from './problem.ts';

const TICK = 1000;

/** Leaves time to close the database within the ten seconds that a service manager allows. */
const DRAIN_LIMIT = 7000;

export interface BotSettings extends Credentials, Omit<Services, 'inTurn' | 'onCommit'> {
  readonly perMinute: number;
  readonly onAcknowledged: (milliseconds: number) => void;
  /** Discord has refused the token, or closed the connection for good. */
  readonly onFatal: (problem: ConnectionProblem) => void;
}

export interface Bot {
  readonly name: string;
  readonly invite: string;
  online(): boolean;
  /** Does what has fallen due, as the bot does by itself each second, and waits until all of it is sent. */
  settle(): Promise<void>;
  /** Takes no more interactions, and finishes what it can in a few seconds. The rest waits in the outbox. */
  stop(): Promise<void>;
}

/** Pauses a game as soon as its channel or server goes, rather than at its next post. */
function watchChannels(client: Client, services: Services, track: (work: Promise<unknown>) => void): void {
  const lose = async ({ id }: { id: string }): Promise<void> => {
    const match = await matchIn(services, id);
    if (match) await loseChannel(services, match.id, channelLane(id));
  };
  const loseServer = async (guildId: string): Promise<void> => {
    for (const { id, channelId } of await listMatches(services, { open: true, guildId }))
      await loseChannel(services, id, channelLane(channelId));
  };
  // The client's own events leave out a channel that it has not cached.
  for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete])
    client.ws.on(event, (channel: { id: string }) => track(lose(channel)));
  client.on(Events.GuildDelete, ({ id }) => track(services.inTurn(`server:${id}`, () => loseServer(id))));
  client.on(Events.GuildCreate, ({ id }) =>
    track(services.inTurn(`server:${id}`, () => regainServer(services, id))),
  );
}

export async function startBot(settings: BotSettings): Promise<Bot> {
  const { db, games, tasks, log, limits, now, newSeed } = settings;
  const versions = new LRUCache<string, number>({ max: 5000 });
  const services: Services = {
    db,
    games,
    tasks,
    log,
    limits,
    now,
    newSeed,
    inTurn: turnTaker(),
    onCommit({ id, version }, lanes) {
      versions.set(id, version);
      for (const lane of lanes) void outbox.run(lane);
    },
  };
  const rest = botRest(settings);
  const replies = replyRest(settings);
  const counter = { services, rest, versionOf: (id: string) => versions.get(id) };
  const outbox = new Outbox(services, courierFor(counter));
  const dispatch = dispatcher({ ...counter, outbox }, { ...settings, replies });
  const client = gatewayClient(settings);

  const inFlight = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>): void => {
    const tracked = work
      .catch((error: unknown) => log.error({ err: error }, 'Background work failed'))
      .finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  const idle = async (): Promise<void> => {
    do await Promise.all([...inFlight, outbox.idle()]);
    while (inFlight.size > 0);
    await outbox.idle();
  };

  const shardsUp = new Set<number>();
  let stopping = false;
  const markShard = (id: number, up: boolean): void => {
    if (up) shardsUp.add(id);
    else shardsUp.delete(id);
    if (!stopping) outbox.open = shardsUp.size > 0;
  };
  client.on(Events.ShardReady, (id) => markShard(id, true));
  client.on(Events.ShardResume, (id) => markShard(id, true));
  client.on(Events.ShardReconnecting, (id) => markShard(id, false));
  client.on(Events.Error, (error) => log.warn({ err: error }, 'The gateway reported an error'));
  client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway reported an error'));
  client.on(Events.InteractionCreate, (interaction) => track(dispatch(interaction)));
  watchChannels(client, services, track);

  const hangUp = async (): Promise<void> => {
    stopping = true;
    // Closing the gateway waits for Discord's answer, which a dead network never brings.
    const drained = client.destroy().then(idle);
    await Promise.race([drained, sleep(DRAIN_LIMIT, undefined, { ref: false })]);
    outbox.open = false;
    for (const each of [rest, replies]) {
      each.clearHandlerSweeper();
      each.clearHashSweeper();
    }
  };

  let ready: Client<true>;
  try {
    await requireConnectionsLeft(rest);
    [[ready]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(settings.token),
    ]);
    await rest.put(Routes.applicationCommands(ready.application.id), { body: definitionsFor(games) });
  } catch (error) {
    await hangUp();
    throw problemOf(error, settings);
  }
  client.on(Events.ShardDisconnect, ({ code }, id) => {
    markShard(id, false);
    if (stopping) return;
    settings.onFatal(
      new ConnectionProblem(
        code === 4004
          ? TOKEN_REFUSED
          : `Discord closed the gateway for good, with code ${code}. Start the bot again.`,
      ),
    );
  });

  // discord.js drops the token after a 401, so every later post would fail while the gateway looked well.
  rest.on(RESTEvents.Response, (_, { status }) => {
    if (status !== 401 || stopping) return;
    outbox.open = false;
    settings.onFatal(new ConnectionProblem(TOKEN_REFUSED));
  });

  const beat = heartbeat(services, outbox);
  const tick = (): Promise<void> => services.inTurn('heartbeat', () => beat(shardsUp.size > 0));
  const timer = setInterval(() => track(tick()), TICK);
  track(tick());
  track(warmUp(services));

  return {
    name: ready.user.username,
    invite: inviteUrl(ready.application.id),
    online: () => shardsUp.size > 0,
    async settle() {
      await idle();
      await tick();
      await idle();
    },
    stop() {
      clearInterval(timer);
      return hangUp();
    },
  };
}
