import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { serverSettings, writeServerSettings } from '../../store/servers.ts';
import { save, type Effect } from '../effects.ts';
import type { Services } from '../services.ts';

const id = z.string().nullable().default(null);

/** Every default leaves a server as it would be with no settings at all. */
const settingsSchema = z.object({
  /** Where each game gets a thread or a post of its own. */
  home: z.object({ channelId: z.string(), forum: z.boolean() }).nullable().default(null),
  resultsChannelId: id,
  dailyChannelId: id,
  pace: z.enum(['printed', 'chat']).default('printed'),
  /** In milliseconds. */
  deadline: z.number().nullable().default(null),
  /** What is kept out is listed, so that a game or a pack that is installed later is allowed. */
  barredGames: z.array(z.string()).default([]),
  barredPacks: z.array(z.string()).default([]),
  /** How many open lobbies one member may host. */
  lobbiesEach: z.number().nullable().default(null),
  moderatorRoleId: id,
  /** Is told of each new lobby. */
  pingRoleId: id,
  /** Two missed deadlines running put a seat on the board. */
  vacateMissedSeats: z.boolean().default(false),
  /** One of Discord's locale codes. */
  language: z.string().nullable().default(null),
});

export type ServerSettings = z.infer<typeof settingsSchema>;

const UNSET = settingsSchema.parse({});

/** Until it is, friends meet nothing that is meant for strangers. A language does not count. */
export function isSetUp(settings: ServerSettings): boolean {
  return !isDeepStrictEqual({ ...settings, language: null }, UNSET);
}

/** Damaged settings give way to the defaults, or they would stop every game in the server from ending. */
export async function settingsOf({ db, log }: Services, guildId: string): Promise<ServerSettings> {
  const json = await serverSettings(db, guildId);
  try {
    return settingsSchema.parse(JSON.parse(json ?? '{}'));
  } catch (error) {
    log.error({ err: error, server: guildId }, "A server's settings will not load");
    return UNSET;
  }
}

/** `effects` says what else the change brings about, which is saved with it. */
export function changeSettings(
  services: Services,
  guildId: string,
  change: Partial<ServerSettings>,
  effects: (before: ServerSettings, after: ServerSettings) => readonly Effect[] = () => [],
): Promise<ServerSettings> {
  return services.inTurn(`settings:${guildId}`, async () => {
    const before = await settingsOf(services, guildId);
    const after = settingsSchema.parse({ ...before, ...change });
    await save(services, guildId, [
      { write: (tx) => writeServerSettings(tx, guildId, JSON.stringify(after)) },
      ...effects(before, after),
    ]);
    return after;
  });
}
