import {
  ApplicationCommandType,
  Routes,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import { z } from 'zod';
import { ENTRY_POINT_LEFT_OUT, failedWith } from '../errors.ts';

const registered = z.array(z.looseObject({ type: z.number() }));

/** Replaces the application's commands with these. An application with Activities keeps the one that launches them. */
export async function register(
  rest: REST,
  applicationId: string,
  commands: readonly Definition[],
): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  try {
    await rest.put(route, { body: commands });
  } catch (error) {
    if (!failedWith(error, ENTRY_POINT_LEFT_OUT)) throw error;
    const query = new URLSearchParams({ with_localizations: 'true' });
    const entryPoints = registered
      .parse(await rest.get(route, { query }))
      .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint.valueOf());
    await rest.put(route, { body: [...commands, ...entryPoints] });
  }
}
