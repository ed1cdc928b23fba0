import {
  Client,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTOptions,
} from 'discord.js';
import { ConnectionProblem } from './problem.ts';

export interface Credentials {
  readonly token: string;
  /** Another REST base, such as a proxy or the sandbox. */
  readonly apiUrl?: string;
}

export const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, press Reset Token under Bot, and put the new one in .env.';

export function problemOf(error: unknown, { apiUrl }: Credentials): ConnectionProblem {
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

export function replyRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), globalRequestsPerSecond: Infinity });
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
