import { once } from 'node:events';
import {
  Events,
  RESTEvents,
  Routes,
  type Client,
  type Interaction,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import type { Logger } from 'pino';
import { inviteUrl } from '../permissions.ts';
import {
  gatewayClient,
  problemOf,
  requireConnectionsLeft,
  TOKEN_REFUSED,
  type Credentials,
} from './connection.ts';
import { watchPlaces, type PlaceListener } from './places.ts';
import { ConnectionProblem } from './problem.ts';

/** What the gateway has to tell. */
export interface Listener extends PlaceListener {
  interaction(interaction: Interaction): void;
  /** Whether Discord can be reached. */
  online(online: boolean): void;
  /** Discord has refused the token, or closed the connection for good. */
  fatal(problem: ConnectionProblem): void;
}

/** The bot's connection to Discord. */
export class Gateway {
  readonly #credentials: Credentials;
  readonly #rest: REST;
  readonly #listener: Listener;
  readonly #client: Client;
  readonly #shardsUp = new Set<number>();
  #closing = false;

  constructor(credentials: Credentials, rest: REST, log: Logger, listener: Listener) {
    this.#credentials = credentials;
    this.#rest = rest;
    this.#listener = listener;
    const client = (this.#client = gatewayClient(credentials));
    client.on(Events.ShardReady, (id) => this.#markShard(id, true));
    client.on(Events.ShardResume, (id) => this.#markShard(id, true));
    client.on(Events.ShardReconnecting, (id) => this.#markShard(id, false));
    client.on(Events.Error, (error) => log.warn({ err: error }, 'The gateway reported an error'));
    client.on(Events.ShardError, (error) => log.warn({ err: error }, 'The gateway reported an error'));
    client.on(Events.InteractionCreate, (interaction) => listener.interaction(interaction));
    watchPlaces(client, listener);
  }

  get online(): boolean {
    return this.#shardsUp.size > 0;
  }

  #markShard(id: number, up: boolean): void {
    if (up) this.#shardsUp.add(id);
    else this.#shardsUp.delete(id);
    if (!this.#closing) this.#listener.online(this.online);
  }

  #fail(problem: string): void {
    if (!this.#closing) this.#listener.fatal(new ConnectionProblem(problem));
  }

  /** Logs in and registers the commands. */
  async open(commands: readonly Definition[]): Promise<{ name: string; invite: string }> {
    const client = this.#client;
    try {
      await requireConnectionsLeft(this.#rest);
      const [[ready]] = await Promise.all([
        once(client, Events.ClientReady) as Promise<[Client<true>]>,
        client.login(this.#credentials.token),
      ]);
      await this.#rest.put(Routes.applicationCommands(ready.application.id), { body: commands });
      this.#watchForRefusal();
      return { name: ready.user.username, invite: inviteUrl(ready.application.id) };
    } catch (error) {
      throw problemOf(error, this.#credentials);
    }
  }

  #watchForRefusal(): void {
    this.#client.on(Events.ShardDisconnect, ({ code }, id) => {
      this.#markShard(id, false);
      this.#fail(
        code === 4004
          ? TOKEN_REFUSED
          : `Discord closed the gateway for good, with code ${code}. Start the bot again.`,
      );
    });
    // discord.js drops the token after a 401, so every later post would fail while the gateway looked well.
    this.#rest.on(RESTEvents.Response, (_, { status }) => {
      if (status !== 401 || this.#closing) return;
      this.#listener.online(false);
      this.#fail(TOKEN_REFUSED);
    });
  }

  /** This waits for Discord's answer, which a dead network never brings. */
  close(): Promise<void> {
    this.#closing = true;
    return this.#client.destroy();
  }
}
