import type { Changes } from './changes.ts';
import { Gateway } from './gateway.ts';
import { BOT_ID } from './ids.ts';
import { Interactions } from './interactions.ts';
import { listen } from './listener.ts';
import { serveFile } from './page/files.ts';
import { hostVisit } from './page/visit.ts';
import { type Community, createCommunity } from './people/community.ts';
import { API_PREFIX, createApi } from './rest/api.ts';
import type { Faults } from './rest/faults.ts';
import { createJournal, type Journal } from './rest/journal.ts';
import type { Command } from './rules/commands.ts';
import { keepChat } from './saved-chat.ts';
import { type Settings, settingsFrom } from './settings.ts';
import { type Attachment, createWorld } from './world.ts';

export type { Answer, Sent } from './interactions.ts';
export type { Server } from './people/community.ts';
export type { Person } from './people/person.ts';
export { buttonsOf, controlsOf, selectsOf, textOf } from './people/reading.ts';
export type { RecordedRequest } from './rest/api.ts';
export type { Message } from './world.ts';

export type SandboxOptions = Partial<Settings>;

export interface Sandbox extends Community, Pick<Journal, 'requests' | 'refusals' | 'onRequest'> {
  /** The chat page. */
  readonly url: string;
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** The id of both the bot's user and its application. */
  readonly botId: string;
  readonly commands: readonly Command[];
  readonly faults: Faults;
  readonly gateway: Pick<Gateway, 'connected' | 'identifies' | 'resumes' | 'turnedAway' | 'faults' | 'drop'>;
  until: Changes['until'];
  /** Resolves once every shard is connected and commands are registered. */
  ready: () => Promise<void>;
  /** Voids the token of every interaction so far. */
  expireTokens: () => void;
  bytesOf: (attachment: Attachment) => Buffer | undefined;
  close: () => Promise<void>;
}

/** Starts a stand-in for Discord, and its chat page, on 127.0.0.1. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const settings = settingsFrom(options);
  const listener = await listen(settings.port);
  const world = createWorld(settings, listener.url);
  const journal = createJournal(world);
  const gateway = new Gateway(world, (code, reason) => journal.refused({ code, reason }));
  const interactions = new Interactions(world);
  const community = createCommunity(world, interactions);
  const api = createApi(world, gateway, interactions, journal);

  let stopSaving: (() => void) | undefined;
  try {
    if (settings.file !== undefined) stopSaving = keepChat(world, settings.file);
  } catch (error) {
    await listener.close();
    throw error;
  }

  listener.serve({
    async request(request, response, url) {
      if (url.pathname.startsWith(`${API_PREFIX}/`)) await api.serve(request, response, url);
      else await serveFile(world, url.pathname, response);
    },
    unavailable: (url) => url.pathname !== '/page' && gateway.turnsAway(url),
    socket(socket, url) {
      if (url.pathname === '/page') hostVisit(world, community, socket);
      else gateway.accept(socket, url.searchParams);
    },
  });

  return {
    ...community,
    url: listener.url,
    apiUrl: `${listener.url}/api`,
    token: settings.token,
    botId: BOT_ID,
    get commands() {
      return world.commands;
    },
    faults: api.faults,
    gateway,
    requests: journal.requests,
    refusals: journal.refusals,
    onRequest: journal.onRequest,
    until: world.changes.until,
    async ready() {
      const what = 'the bot to connect and register its commands';
      await world.changes.until(() => gateway.connected && world.commands.length > 0, { what });
    },
    expireTokens: () => interactions.expireTokens(),
    bytesOf: ({ id }) => world.pictures.get(id),
    async close() {
      interactions.close();
      await listener.close();
      stopSaving?.();
    },
  };
}
