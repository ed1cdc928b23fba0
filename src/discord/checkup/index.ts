import { PermissionsBitField, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import { counted, listOf, type Game } from '../../engine/index.ts';
import { tidyName } from '../../matches/index.ts';
import { ALL_NEEDS, inviteUrl, lacking } from '../permissions.ts';
import { definitionsFor } from '../commands/definitions.ts';
import { botRest, problemOf, type Credentials } from '../gateway/connection.ts';
import type { Operator } from '../../ui/operator.ts';
import type { Finding } from './finding.ts';
import { applicationSchema, checkInstall, checkPolicy } from './portal.ts';
import { tryChannel } from './channel-trial.ts';

export type { Finding };

export interface Checkup {
  readonly games: readonly Game[];
  readonly operator: Operator;
  /** A channel in which to try for real what the bot relies on. */
  readonly channelId?: string;
}

const named = z.object({ name: z.string() });
const commands = z.array(named.extend({ options: z.array(named).optional() }));
const servers = z.array(named.extend({ id: z.string(), permissions: z.string() }));

const SERVERS_PER_PAGE = 200;

async function checkCommands(rest: REST, applicationId: string, games: readonly Game[]): Promise<Finding> {
  const outline = (command: z.infer<typeof commands>[number]): string =>
    [command, ...(command.options ?? [])].map(({ name }) => name).join();
  const registered = commands.parse(await rest.get(Routes.applicationCommands(applicationId))).map(outline);
  const stale = definitionsFor(games).filter((ours) => !registered.includes(outline(ours)));
  if (stale.length === 0) return { level: 'ok', text: `Commands: all ${registered.length} are registered.` };
  return {
    level: 'note',
    text: `Commands: ${stale.length} missing or out of date. \`deadletter start\` registers them.`,
  };
}

async function serversOf(rest: REST, after = '0'): Promise<z.infer<typeof servers>> {
  const query = new URLSearchParams({ after, limit: String(SERVERS_PER_PAGE) });
  const page = servers.parse(await rest.get(Routes.userGuilds(), { query }));
  const last = page[SERVERS_PER_PAGE - 1];
  return last ? [...page, ...(await serversOf(rest, last.id))] : page;
}

async function* checkServers(rest: REST, invite: string): AsyncGenerator<Finding> {
  const joined = await serversOf(rest);
  const short = joined
    .map(({ name, permissions }) => ({
      name,
      missing: lacking(new PermissionsBitField(BigInt(permissions)), ALL_NEEDS),
    }))
    .filter(({ missing }) => missing.length > 0);
  for (const { name, missing } of short) {
    yield {
      level: 'fail',
      text: `Permissions: in ${tidyName(name)} the bot lacks ${listOf(missing)}. Give them to its role, or invite it again: ${invite}`,
    };
  }
  if (joined.length === 0)
    yield { level: 'note', text: `Permissions: the bot is in no server yet. Invite it: ${invite}` };
  else if (short.length === 0)
    yield { level: 'ok', text: `Permissions: complete in ${counted(joined.length, 'server')}.` };
}

/** Writes only to the channel that it is given and to the owner. It opens no gateway, so a running bot is not disturbed. */
export async function* checkDiscord(
  credentials: Credentials,
  { games, operator, channelId }: Checkup,
): AsyncGenerator<Finding> {
  const rest = botRest(credentials);
  let subject = 'Token';
  try {
    const ours = applicationSchema.parse(await rest.get(Routes.currentApplication()));
    yield { level: 'ok', text: `Token: accepted, for ${tidyName(ours.name)}.` };
    subject = 'Commands';
    if (ours.interactions_endpoint_url)
      yield {
        level: 'fail',
        text: 'Commands: the application has an Interactions Endpoint URL, so none would reach the bot. Clear it under General Information.',
      };
    yield await checkCommands(rest, ours.id, games);
    subject = 'Permissions';
    if (ours.bot_require_code_grant)
      yield {
        level: 'fail',
        text: 'Permissions: the invite link cannot work while Requires OAuth2 Code Grant is on. Turn it off under Bot.',
      };
    yield* checkServers(rest, inviteUrl(ours.id));
    yield checkInstall(ours);
    yield checkPolicy(ours, operator);
    if (channelId !== undefined) yield* await tryChannel(credentials, ours, games, channelId);
  } catch (error) {
    const cause = error instanceof z.ZodError ? new Error("the answer was not Discord's") : error;
    yield { level: 'fail', text: `${subject}: ${problemOf(cause, credentials).message}` };
  }
}
