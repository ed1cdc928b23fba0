import { textOf, type Person } from '../../src/sandbox/index.ts';
import { keepServer, writeServerSettings } from '../../src/store/servers.ts';
import { openClub, type Club } from './club.ts';
import { lastDoor } from './last-door/game.ts';
import { control } from './players.ts';

/** A club with one quick game, in a server with these settings. */
export async function openServer(
  settings?: (club: Club) => object,
  options: Parameters<typeof openClub>[0] = {},
) {
  const club = await openClub({ games: [lastDoor], ...options });
  const { id } = club.sandbox.server;
  if (settings)
    await club.db().write(async (tx) => {
      await keepServer(tx, id);
      await writeServerSettings(tx, id, JSON.stringify(settings(club)));
    });
  return club;
}

export const homeIn = (channelId: string) => ({ home: { channelId, forum: false } });

/** The private reply to a command, once the bot has finished. */
export async function ask(club: Club, person: Person, path: string, values = {}, channel = club.channel) {
  const { message } = await person.command(channel, path, values);
  await club.settle();
  return message;
}

/** Presses the first Join of `/find`, and gives the answer's text. */
export async function joinFirst(club: Club, person: Person, channel = club.channel) {
  const { message } = await person.press(await ask(club, person, 'find', {}, channel), control('enter'));
  await club.settle();
  return textOf(message);
}

export async function queueUp(club: Club, person: Person, choices: Record<string, string> = {}) {
  const screen = await ask(club, person, 'find');
  await person.press(screen, control('wish'));
  for (const [field, value] of Object.entries(choices))
    await person.select(screen, control('wish', field), value);
  const { message } = await person.press(screen, control('queue'));
  await club.settle();
  return textOf(message);
}

/** The manager opens a setting and chooses from its menu. Gives the screen that answers. */
export async function configure(club: Club, topic: string, values: string | string[]) {
  const { manager } = club.sandbox;
  const screen = await ask(club, manager, 'server setup');
  await manager.select(screen, 'setup:', topic);
  const { message } = await manager.select(screen, control('configure'), values);
  await club.settle();
  return message;
}
