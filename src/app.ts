import { setTimeout as sleep } from 'node:timers/promises';
import { Community, type Choosing } from './community/index.ts';
import { definitionsFor } from './discord/commands/definitions.ts';
import { discordMessenger } from './discord/delivery/messenger.ts';
import { tellOwner } from './discord/delivery/owner.ts';
import { discordPublisher } from './discord/delivery/publisher.ts';
import type { Sender } from './discord/delivery/send.ts';
import { warmUp } from './discord/delivery/warm-up.ts';
import { watchingClock } from './discord/gateway/clock-watch.ts';
import { botRest, onceRest, replyRest, type Line } from './discord/gateway/connection.ts';
import { Gateway, type Listener } from './discord/gateway/gateway.ts';
import { RestWatch, type Transport } from './discord/gateway/rest-watch.ts';
import type { Waits } from './discord/gateway/waits.ts';
import { dispatcher, type DispatchSettings } from './discord/interactions/dispatch.ts';
import { SetupChecks } from './discord/setup-checks.ts';
import { Sight } from './discord/sight.ts';
import { Threads } from './discord/threads.ts';
import { Alerts } from './health/alerts.ts';
import { databaseWatch } from './health/database-watch.ts';
import { Matches, type Dependencies } from './matches/index.ts';
import type { Operator } from './ui/operator.ts';
import { EVERY_SERVER } from './store/shards.ts';
import { TaskQueue } from './workers/queue.ts';
import type { Worker } from './workers/tasks.ts';

const TICK = 1000;

/** Leaves time to close the database within the ten seconds that a service manager allows. */
const DRAIN_LIMIT = 7000;

export interface BotSettings
  extends
    Omit<Line, 'transport'>,
    Omit<Dependencies, 'tasks' | 'messenger' | 'follower' | 'shards'>,
    Omit<DispatchSettings, 'replies' | 'peers'> {
  /** Draws pictures and thinks for computer players. The bot closes it when it stops. */
  readonly worker: Worker;
  /** How many pictures it is given at once. */
  readonly tasksAtOnce: number;
  /** How hard and how far ahead daily challenges are chosen, if not as usual. */
  readonly choosing?: Omit<Choosing, 'choose'>;
  readonly waits: Waits;
  readonly operator?: Pick<Operator, 'contact' | 'privacyUrl'>;
  /** Where to note what the application's owner has been told of troubles. Without it, they are told nothing. */
  readonly alertFile?: string;
  readonly onDrawn: (milliseconds: number) => void;
  readonly onOverload?: Sender['onOverload'];
  readonly onFatal: Listener['fatal'];
}

export interface Bot {
  readonly name: string;
  readonly invite: string;
  readonly matches: Matches;
  online(): boolean;
  /** Does what has fallen due, as the bot does by itself each second, and waits until all of it is sent. */
  settle(): Promise<void>;
  /** Takes no more interactions, and finishes what it can in a few seconds. The rest waits in the outbox. */
  stop(): Promise<void>;
}

/** Wires the parts together, and connects them to Discord. */
export async function startBot(settings: BotSettings): Promise<Bot> {
  const { db, games, packs, log, troubles, limits, now, awake, newSeed } = settings;
  const operator = { ...settings.operator, daysAfterRemoval: limits.daysAfterRemoval };
  const commands = definitionsFor(games);
  const tasks = new TaskQueue(settings.worker, settings.tasksAtOnce, settings.onDrawn);
  const sender = { tasks, log, onOverload: settings.onOverload };
  const restWatch = new RestWatch(troubles, now);
  const { peers } = db;
  const shards = settings.sharding ?? EVERY_SERVER;
  // A process that wakes from a pause must not send what another has taken over.
  const inTurn: Transport = (url, init) => peers.requireTurns().then(() => restWatch.guarded(url, init));
  const guarded = { ...settings, transport: watchingClock(inTurn, troubles, now) };
  const watched = { ...settings, peers, transport: restWatch.watched };
  const rest = botRest(guarded);
  const once = onceRest(guarded);
  const replies = replyRest(watched);
  const threads = new Threads(rest, once);
  const sight = new Sight(rest, shards);
  const checks = new SetupChecks(rest);
  const messenger = discordMessenger(rest, sender, operator);
  const shared = { db, games, packs, log, now };
  const community = new Community(
    {
      ...shared,
      newSeed,
      choosing: { ...settings.choosing, choose: settings.worker.choose },
      publisher: discordPublisher(rest, sender, threads, sight),
    },
    (follower) =>
      new Matches({ ...shared, shards, tasks, messenger, follower, troubles, limits, awake, newSeed }),
  );
  const { matches } = community;
  const dispatch = dispatcher(
    { matches, community, games, threads, sight, checks, operator, log, now },
    sender,
    {
      ...settings,
      peers,
      replies,
    },
  );

  const inFlight = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>): void => {
    const tracked = work
      .catch((error: unknown) => log.error({ err: error }, 'Background work failed'))
      .finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  const idle = async (): Promise<void> => {
    do await Promise.all([...inFlight, matches.idle()]);
    while (inFlight.size > 0);
    await matches.idle();
  };

  const gateway = new Gateway(watched, rest, {
    interaction: (interaction) => track(dispatch(interaction)),
    channelDeleted: (id, guildId) => track(matches.channels.deleted(id, guildId)),
    channelChanged: (id) => sight.forget(id),
    channelsListed: (guildId, ids) => matches.channels.listed(guildId, ids),
    serversListed: (rollCall) => matches.servers.rollCall(rollCall),
    serverLeft: (id) => track(matches.servers.left(id)),
    serverJoined: (id) => track(matches.servers.joined(id)),
    online: (online) => (matches.sending = online),
    fatal: settings.onFatal,
  });
  const shutDown = async (): Promise<void> => {
    restWatch.stop();
    community.daily.stop();
    track(matches.stop());
    await Promise.race([gateway.close().then(idle), sleep(DRAIN_LIMIT, undefined, { ref: false })]);
    matches.sending = false;
    for (const each of [rest, once, replies]) {
      each.clearHandlerSweeper();
      each.clearHashSweeper();
    }
    await tasks.close();
  };
  const { name, invite } = await gateway.open(commands).catch(async (problem: unknown) => {
    await shutDown();
    throw problem;
  });

  const databaseInPlace = databaseWatch(db, troubles, log, now);
  const tick = async (): Promise<void> => matches.tick((await databaseInPlace()) && gateway.online);
  restWatch.checkEvery(settings.waits.check, rest);
  const file = settings.alertFile;
  const alerts =
    file === undefined
      ? undefined
      : new Alerts({ troubles, log, now, awake, file, tell: (alert) => tellOwner(rest, log, alert) });
  const timer = setInterval(() => {
    track(tick());
    // Apart from the tick, which a trouble may hold up.
    track(community.daily.tick());
    if (alerts) track(alerts.beat());
  }, TICK);
  track(tick());
  track(warmUp(sender, matches, games));

  return {
    name,
    invite,
    matches,
    online: () => gateway.online,
    async settle() {
      await idle();
      await tick();
      await community.daily.tick();
      await alerts?.beat();
      await idle();
    },
    stop() {
      clearInterval(timer);
      return shutDown();
    },
  };
}
