import { z } from 'zod';
import { IDENTIFIES_PER_DAY, type Gateway } from '../gateway.ts';
import { BOT_ID, commandId, stableId } from '../ids.ts';
import { EVERYONE } from '../permissions.ts';
import { parseBody, refuse } from '../refusal.ts';
import { commandList } from '../rules/commands.ts';
import { snowflake } from '../rules/text.ts';
import { channelJson, guildJson, memberJson, userJson } from '../wire.ts';
import type { Guild, World } from '../world.ts';
import { guildOf } from './access.ts';
import type { Call, Routes } from './route.ts';

const MAX_COMMANDS = 100;
const ENTRY_POINT = {
  id: commandId('launch'),
  type: 4,
  name: 'launch',
  description: 'Launch an activity',
  handler: 2,
};
const entryPoint = z.object({ type: z.literal(ENTRY_POINT.type), name: z.string(), handler: z.int() });
const guildPage = z.object({
  after: snowflake.default('0'),
  limit: z.coerce.number().int().min(1).max(200).default(200),
});

/** The bot's own account: its application, commands, servers and DMs. */
export function accountRoutes(world: World, gateway: Gateway): Routes {
  function requireApplication({ params }: Call): void {
    if (params.application !== BOT_ID) refuse('unknownApplication');
  }

  const commandsJson = (): object[] =>
    [...world.commands, ...(world.settings.activities ? [ENTRY_POINT] : [])].map((command) => ({
      ...command,
      application_id: BOT_ID,
      version: command.id,
    }));
  const joined = (): Guild[] => [...world.guilds.values()].filter(({ hasBot }) => hasBot);

  return {
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards: world.settings.shards,
      session_start_limit: {
        total: IDENTIFIES_PER_DAY,
        remaining: Math.max(0, IDENTIFIES_PER_DAY - gateway.identifies),
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),

    'GET /applications/@me': () => ({
      id: BOT_ID,
      name: world.settings.botName,
      icon: null,
      description: '',
      flags: 0,
      bot_public: true,
      bot_require_code_grant: false,
      bot: userJson(world, BOT_ID),
      owner: userJson(world, stableId('user', 0)),
      interactions_endpoint_url: null,
      approximate_guild_count: joined().length,
      integration_types_config: {
        0: {
          oauth2_install_params: { scopes: ['applications.commands', 'bot'], permissions: String(EVERYONE) },
        },
      },
      ...world.settings.application,
    }),

    'GET /applications/:application/commands': (call) => {
      requireApplication(call);
      return commandsJson();
    },

    'PUT /applications/:application/commands': (call) => {
      requireApplication(call);
      const sent = parseBody(z.array(z.unknown()), call.body);
      const { activities } = world.settings;
      const slash = sent.filter((command) => !activities || !entryPoint.safeParse(command).success);
      if (activities && slash.length === sent.length) refuse('entryPointRemoved');
      const commands = parseBody(commandList, slash);
      if (commands.length > MAX_COMMANDS) refuse('tooManyCommands');
      world.commands = commands.map((command) => ({ ...command, id: commandId(command.name) }));
      return commandsJson();
    },

    'GET /users/@me': () => userJson(world, BOT_ID),

    'GET /users/:user': ({ params: { user = '' } }) =>
      world.users.has(user) || user === BOT_ID ? userJson(world, user) : refuse('unknownUser'),

    'GET /users/@me/guilds': ({ query }) => {
      const { after, limit } = parseBody(guildPage, Object.fromEntries(query));
      return joined()
        .filter(({ id }) => BigInt(id) > BigInt(after))
        .slice(0, limit)
        .map(({ id, name }) => ({ id, name, owner: false, permissions: String(EVERYONE), features: [] }));
    },

    'POST /users/@me/channels': ({ body }) => {
      const { recipient_id } = parseBody(z.object({ recipient_id: snowflake }), body);
      const dm = world.channels.get(world.users.get(recipient_id)?.dmId ?? '');
      return dm ? channelJson(world, dm) : refuse('badRecipient');
    },

    'GET /guilds/:guild': (call) => guildJson(guildOf(world, call)),

    'GET /guilds/:guild/members/:user': (call) => {
      const guild = guildOf(world, call);
      const { user = '' } = call.params;
      if (user === BOT_ID || guild.members.has(user)) return memberJson(world, guild, user);
      return refuse(world.users.has(user) ? 'unknownMember' : 'unknownUser');
    },
  };
}
