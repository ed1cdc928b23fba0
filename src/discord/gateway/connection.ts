import {
  Client,
  DefaultRestOptions,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  GatewayIntentBits,
  HTTPError,
  Options,
  Partials,
  REST,
  RESTEvents,
  Routes,
  type RESTOptions,
  type WebSocketOptions,
} from 'discord.js';
import { z } from 'zod';
import { counted } from '../../engine/index.ts';
import { word } from '../../language/index.ts';
import { HOUR, type Shards } from '../../matches/index.ts';
import { isRefusal, LONGEST_WAIT, waitAskedBy } from '../errors.ts';
import { ConnectionProblem, TokenProblem } from './problem.ts';
import { waitMessage, type Transport } from './rest-watch.ts';

export interface Credentials {
  readonly token: string;
  /** Another REST base, such as a proxy or the sandbox. */
  readonly apiUrl?: string;
}

/** The way that requests go. */
export interface Line extends Credentials {
  readonly transport?: Transport;
  /** The shards to run. Without this, as many as Discord advises. */
  readonly sharding?: Shards;
  /** What Discord allows the bot, in all its processes together. */
  readonly requestsPerSecond?: number;
}

const CAUSE_LENGTH = 200;

function isTokenRefused(error: unknown): boolean {
  return (
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    (error instanceof Error && error.message === 'Authentication failed')
  );
}

export function problemOf(error: unknown, { apiUrl }: Credentials): ConnectionProblem {
  if (error instanceof ConnectionProblem) return error;
  if (isTokenRefused(error)) return new TokenProblem();
  const wait = waitAskedBy(error);
  if (wait !== undefined)
    return new ConnectionProblem(
      `Discord has barred requests from this bot or its address (429). Try again in ${word(waitMessage(wait))}. If it keeps happening, another program may share the address.`,
    );
  const cause =
    (error instanceof Error && error.message.replaceAll('\n', ' ').slice(0, CAUSE_LENGTH)) || 'no answer';
  if (error instanceof HTTPError || cause.startsWith('Unexpected server response: 5'))
    return new ConnectionProblem(
      `Discord${apiUrl ? ` at ${apiUrl}` : ''} has a fault (${cause}). It usually passes: see https://discordstatus.com, and try again.`,
    );
  if (error instanceof DiscordAPIError && isRefusal(error))
    return new ConnectionProblem(
      `Discord refused ${error.method} ${new URL(error.url).pathname} with error ${error.code} (${cause}).`,
    );
  return new ConnectionProblem(
    `Cannot reach Discord${apiUrl ? ` at ${apiUrl}` : ''} (${cause}). Check the network${apiUrl ? ' and DISCORD_API_URL' : ''}.`,
  );
}

function restOptions({ apiUrl, transport }: Line): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    ...(transport && { makeRequest: transport }),
    // Every interaction's token gets a rate-limit handler of its own, which by default is kept for an hour.
    handlerSweepInterval: 10_000,
    // discord.js would sleep for hours without a word, or with no time given, ask again at once for ever.
    rejectOnRateLimit: ({ retryAfter }) => !retryAfter || retryAfter > LONGEST_WAIT,
  };
}

/** Servers are spread evenly over shards, so each process has its shards' part of the bot's allowance. */
function shareOfRequests({
  sharding,
  requestsPerSecond = DefaultRestOptions.globalRequestsPerSecond,
}: Line): number {
  const part = sharding ? sharding.ids.length / sharding.count : 1;
  return Math.max(1, Math.floor(requestsPerSecond * part));
}

function tokenRest(line: Line, retries: number): REST {
  const options = { ...restOptions(line), retries, globalRequestsPerSecond: shareOfRequests(line) };
  const rest = new REST(options).setToken(line.token);
  // discord.js allows one second's requests until this moment, which is far off if the clock has been put back.
  const keepNear = (): void => {
    if (rest.globalReset > Date.now() + LONGEST_WAIT) rest.globalReset = 0;
  };
  return rest.on(RESTEvents.Response, keepNear).on(RESTEvents.RateLimited, keepNear);
}

/** The outbox does its own retrying, with gaps, so this tries again only once. */
export function botRest(line: Line): REST {
  return tokenRest(line, 1);
}

/** For a request that takes no nonce, and that would do its work twice if it were repeated. */
export function onceRest(line: Line): REST {
  return tokenRest(line, 0);
}

export function replyRest(line: Line): REST {
  return new REST({ ...restOptions(line), globalRequestsPerSecond: Infinity });
}

const SPARE_CONNECTIONS = 20;

const allowanceSchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({ remaining: z.number(), reset_after: z.number() }),
});

/** Discord resets the token of a bot that uses up its day's connections, as one in a restart loop would. */
export async function requireConnectionsLeft(rest: REST): Promise<void> {
  const { shards, session_start_limit: limit } = allowanceSchema.parse(await rest.get(Routes.gatewayBot()));
  if (limit.remaining - shards >= SPARE_CONNECTIONS) return;
  const hours = counted(Math.ceil(limit.reset_after / HOUR), 'hour');
  throw new ConnectionProblem(
    `This bot has nearly used up today's connections to Discord, which would then reset its token. Look in the log for why it keeps reconnecting, and start it again in ${hours}.`,
  );
}

/** Asks for no privileged intent, and caches no users or messages. */
export function gatewayClient(line: Line, ws: WebSocketOptions): Client {
  const { sharding } = line;
  // discord.js would read this for itself, and take an empty one for zero.
  delete process.env.SHARD_COUNT;
  const onlyUs = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    ...(sharding ? { shards: sharding.ids, shardCount: sharding.count } : { shards: 'auto' }),
    rest: restOptions(line),
    ws,
    // Every interaction is held back for this long if one server is unavailable, and none needs its server's details.
    waitGuildTimeout: 0,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: onlyUs,
      UserManager: onlyUs,
    }),
    sweepers: Options.DefaultSweeperSettings,
  });
}
