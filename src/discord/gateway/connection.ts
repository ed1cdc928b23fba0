import {
  Client,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  Routes,
  type RESTOptions,
} from 'discord.js';
import { z } from 'zod';
import { counted } from '../../engine/index.ts';
import { HOUR } from '../../matches/index.ts';
import { ConnectionProblem } from './problem.ts';

export interface Credentials {
  readonly token: string;
  /** Another REST base, such as a proxy or the sandbox. */
  readonly apiUrl?: string;
}

export const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, press Reset Token under Bot, and put the new one in .env.';

export function problemOf(error: unknown, { apiUrl }: Credentials): ConnectionProblem {
  if (error instanceof ConnectionProblem) return error;
  const refused =
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    (error instanceof Error && error.message === 'Authentication failed');
  if (refused) return new ConnectionProblem(TOKEN_REFUSED);
  const cause = (error instanceof Error && (error.message.split('\n')[0] ?? '')) || 'no answer';
  return new ConnectionProblem(
    `Cannot reach Discord${apiUrl ? ` at ${apiUrl}` : ''} (${cause}). Check the network${apiUrl ? ' and DISCORD_API_URL' : ''}.`,
  );
}

function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  // Every interaction's token gets a rate-limit handler of its own, which by default is kept for an hour.
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 10_000 };
}

/** The outbox does its own retrying, with gaps, so this tries again only once. */
export function botRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), retries: 1 }).setToken(credentials.token);
}

/** For a request that takes no nonce, and that would do its work twice if it were repeated. */
export function onceRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), retries: 0 }).setToken(credentials.token);
}

export function replyRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), globalRequestsPerSecond: Infinity });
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
    `This bot has nearly used up today's connections to Discord, which would then reset its token. Look in the log for why it keeps restarting, and start it again in ${hours}.`,
  );
}

/** Asks for no privileged intent, runs as many shards as Discord advises, and caches no users or messages. */
export function gatewayClient(credentials: Credentials): Client {
  const onlyUs = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    shards: 'auto',
    rest: restOptions(credentials),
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
