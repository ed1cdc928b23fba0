import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Events,
  GatewayCloseCodes,
  HTTPError,
  RESTEvents,
  type Client,
  type Interaction,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Troubles } from '../../health/troubles.ts';
import type { Peers } from '../../matches/index.ts';
import { isRefusal, waitAskedBy } from '../errors.ts';
import { inviteUrl } from '../permissions.ts';
import { gatewayClient, problemOf, requireConnectionsLeft, type Line } from './connection.ts';
import { identifyInTurn } from './identify-turns.ts';
import { watchPlaces, type PlaceListener } from './places.ts';
import { ConnectionProblem, TokenProblem } from './problem.ts';
import { Reconnection } from './reconnection.ts';
import { register } from './registration.ts';
import { ShardWatch } from './shard-watch.ts';
import { gapAfter, type Waits } from './waits.ts';

/** How often a start asks again when Discord answers with a 5xx. */
const START_RETRIES = 3;

/** What the gateway has to tell. */
export interface Listener extends PlaceListener {
  interaction(interaction: Interaction): void;
  /** Whether Discord can be reached, by any shard. */
  online(online: boolean): void;
  /** Discord has refused the token or the commands, or the connection is lost for good. */
  fatal(problem: ConnectionProblem): void;
}

export interface GatewaySettings extends Line {
  readonly log: Logger;
  readonly troubles: Troubles;
  readonly waits: Waits;
  readonly peers: Peers;
}

/** The bot's connection to Discord. */
export class Gateway {
  readonly #settings: GatewaySettings;
  readonly #waits: Waits;
  readonly #rest: REST;
  readonly #listener: Listener;
  readonly #client: Client;
  readonly #shards: ShardWatch;
  readonly #reconnection: Reconnection;
  readonly #closing = new AbortController();
  /** Until the gateway is open, a problem fails the opening instead. */
  #onProblem: (problem: ConnectionProblem) => void = () => undefined;

  constructor(settings: GatewaySettings, rest: REST, listener: Listener) {
    const { log, troubles, waits, peers } = settings;
    this.#settings = settings;
    this.#waits = waits;
    this.#rest = rest;
    this.#listener = listener;
    this.#shards = new ShardWatch(troubles, waits, (shard) =>
      this.#fail(
        new ConnectionProblem(
          `Shard ${shard} has not been able to connect to Discord for some minutes. Check the network and https://discordstatus.com, and start the bot again.`,
        ),
      ),
    );
    this.#reconnection = new Reconnection({
      waits,
      mayIdentify: () => this.#mayIdentify(),
      onDown: (shard) => this.#markShard(shard, false),
    });
    const client = (this.#client = gatewayClient(settings, {
      buildStrategy: this.#reconnection.buildStrategy,
      ...(!peers.alone && { buildIdentifyThrottler: identifyInTurn(peers, waits.identify) }),
    }));
    // discord.js holds every interaction back until the whole client is ready.
    client.on(Events.ClientReady, () => client.ws.shards.forEach(({ id }) => this.#markShard(id, true)));
    client.on(Events.ShardReady, (id) => this.#markShard(id, client.isReady()));
    client.on(Events.ShardResume, (id) => this.#markShard(id, client.isReady()));
    client.on(Events.ShardReconnecting, (id) => this.#markShard(id, false));
    client.on(Events.Error, (error) => log.warn({ err: error }, 'The gateway reported an error'));
    client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway reported an error'));
    client.on(Events.InteractionCreate, (interaction) => listener.interaction(interaction));
    watchPlaces(client, listener);
    this.#watchForRefusal();
  }

  /** Whether every shard is connected. */
  get online(): boolean {
    return this.#shards.allUp;
  }

  /** Logs in. The process that runs shard 0 also registers the commands. */
  async open(commands: readonly Definition[]): Promise<{ name: string; invite: string }> {
    try {
      const failed = new Promise<never>((_, reject) => (this.#onProblem = reject));
      const { user, application } = await Promise.race([failed, this.#logIn()]);
      if (this.#client.ws.shards.has(0))
        await Promise.race([failed, this.#register(application.id, commands, 0)]);
      this.#onProblem = (problem) => this.#listener.fatal(problem);
      return { name: user.username, invite: inviteUrl(application.id) };
    } catch (error) {
      throw problemOf(error, this.#settings);
    }
  }

  /** This waits for Discord's answer, which a dead network never brings. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#shards.stop();
    await this.#reconnection.stop();
    await this.#client.destroy();
  }

  #markShard(id: number, up: boolean): void {
    if (this.#closing.signal.aborted) return;
    if (up) {
      this.#shards.markUp(id);
      this.#reconnection.noteUp(id);
    } else this.#shards.markDown(id);
    this.#listener.online(this.#shards.anyUp);
  }

  #fail(problem: ConnectionProblem): void {
    if (!this.#closing.signal.aborted) this.#onProblem(problem);
  }

  async #logIn(): Promise<Client<true>> {
    for (let tries = 1; ; tries++) {
      try {
        await requireConnectionsLeft(this.#rest);
        break;
      } catch (error) {
        if (!(error instanceof HTTPError) || tries > START_RETRIES) throw error;
        this.#settings.log.warn({ err: error }, 'Discord has a fault, so the start will be tried again');
        await sleep(gapAfter(this.#waits, tries));
      }
    }
    const [[ready]] = await Promise.all([
      once(this.#client, Events.ClientReady) as Promise<[Client<true>]>,
      this.#client.login(this.#settings.token),
    ]);
    return ready;
  }

  /** After a passing fault the bot plays on with the commands of its last start, and asks again later. */
  async #register(applicationId: string, commands: readonly Definition[], tries: number): Promise<void> {
    try {
      await register(this.#rest, applicationId, commands);
    } catch (error) {
      if (isRefusal(error)) {
        this.#fail(problemOf(error, this.#settings));
        return;
      }
      this.#settings.log.warn({ err: error }, 'The commands were not registered, and will be tried again');
      const gap = Math.max(gapAfter(this.#waits, tries + 1), waitAskedBy(error) ?? 0);
      sleep(gap, undefined, { signal: this.#closing.signal }).then(
        () => this.#register(applicationId, commands, tries + 1),
        () => undefined,
      );
    }
  }

  /** No session is started without knowing that the day's allowance has room for it. */
  async #mayIdentify(): Promise<boolean> {
    try {
      await requireConnectionsLeft(this.#rest);
      return true;
    } catch (error) {
      if (error instanceof ConnectionProblem) this.#fail(error);
      else this.#settings.log.warn({ err: error }, 'Discord did not say whether the bot may connect');
      return false;
    }
  }

  #watchForRefusal(): void {
    this.#client.on(Events.ShardDisconnect, ({ code }, id) => {
      this.#markShard(id, false);
      this.#fail(
        code === GatewayCloseCodes.AuthenticationFailed.valueOf()
          ? new TokenProblem()
          : new ConnectionProblem(
              `Discord closed the gateway for good, with code ${code}. Start the bot again.`,
            ),
      );
    });
    // discord.js drops the token after a 401, so every later post would fail while the gateway looked well.
    this.#rest.on(RESTEvents.Response, (_, { status }) => {
      if (status !== 401 || this.#closing.signal.aborted) return;
      this.#listener.online(false);
      this.#fail(new TokenProblem());
    });
  }
}
