import { PermissionsBitField, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import { counted, listOf, type Game } from '../engine/index.ts';
import { tidyName } from '../tables/names.ts';
import { ALL_NEEDS, inviteUrl, lacking } from './access.ts';
import { definitionsFor } from './commands/index.ts';
import { botRest, problemOf, type Credentials } from './connection.ts';

export interface Finding {
  readonly level: 'ok' | 'note' | 'fail';
  readonly text: string;
}

const named = z.object({ name: z.string() });
const application = named.extend({ id: z.string(), interactions_endpoint_url: z.string().nullish() });
const commands = z.array(named.extend({ options: z.array(named).optional() }));
const servers = z.array(named.extend({ permissions: z.string() }));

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

async function* checkServers(rest: REST, invite: string): AsyncGenerator<Finding> {
  const joined = servers.parse(await rest.get(Routes.userGuilds()));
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

/** Only reads, and opens no gateway, so a running bot is not disturbed. */
export async function* checkDiscord(
  credentials: Credentials,
  games: readonly Game[],
): AsyncGenerator<Finding> {
  const rest = botRest(credentials);
  try {
    const {
      id,
      name,
      interactions_endpoint_url: endpoint,
    } = application.parse(await rest.get(Routes.currentApplication()));
    yield { level: 'ok', text: `Token: accepted, for ${tidyName(name)}.` };
    if (endpoint)
      yield {
        level: 'fail',
        text: 'Commands: the application has an Interactions Endpoint URL, so none would reach the bot. Clear it under General Information.',
      };
    yield await checkCommands(rest, id, games);
    yield* checkServers(rest, inviteUrl(id));
  } catch (error) {
    yield { level: 'fail', text: `Token: ${problemOf(error, credentials).message}` };
  }
}
