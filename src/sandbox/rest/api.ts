import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Upload } from '../attachments.ts';
import type { Gateway } from '../gateway.ts';
import type { Interactions } from '../interactions.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { World } from '../world.ts';
import { accountRoutes } from './account.ts';
import { answerRoutes } from './answers.ts';
import { readBody } from './body.ts';
import { channelRoutes } from './channels.ts';
import { createFaults, type Effect, type Faults, rateLimited, type Reply } from './faults.ts';
import type { Journal } from './journal.ts';
import { matchRoute } from './route.ts';
import { threadRoutes } from './threads.ts';

export const API_PREFIX = '/api/v10';

export interface RecordedRequest {
  method: string;
  /** Decoded, and without the API prefix or the query. */
  path: string;
  /** The pattern that it matched, such as `POST /channels/:channel/messages`. */
  route: string;
  query: Record<string, string>;
  /** Where it acts, for answers to interactions too. */
  channelId: string | undefined;
  /** Whose interaction it answers. */
  userId: string | undefined;
  body: unknown;
  files: Upload[];
  status: number;
  /** By the sandbox's clock. */
  at: number;
  /** Whether it counts against Discord's 50 requests a second. */
  global: boolean;
  fault?: Effect['kind'];
}

export interface Api {
  faults: Faults;
  serve: (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;
}

export function createApi(world: World, gateway: Gateway, interactions: Interactions, journal: Journal): Api {
  const routes = {
    ...accountRoutes(world, gateway),
    ...channelRoutes(world),
    ...threadRoutes(world),
    ...answerRoutes(world, interactions),
  };
  const { faults, take } = createFaults(Object.keys(routes));
  let second = { began: -Infinity, requests: 0 };

  function overGlobalLimit(): Reply | undefined {
    const now = performance.now();
    if (now - second.began >= 1000) second = { began: now, requests: 0 };
    second.requests += 1;
    if (second.requests <= world.settings.requestsPerSecond) return undefined;
    return rateLimited(Math.ceil(second.began + 1000 - now) / 1000, true);
  }

  async function serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { method = 'GET' } = request;
    const path = url.pathname.slice(API_PREFIX.length).replaceAll('%40', '@');
    const { route = '', params = {} } = matchRoute(routes, method, path) ?? {};
    const interaction = interactions.find(params.token);
    const record: RecordedRequest = {
      method,
      path,
      route,
      query: Object.fromEntries(url.searchParams),
      channelId: params.channel ?? interaction?.channel.id,
      userId: interaction?.userId,
      body: undefined,
      files: [],
      status: 0,
      at: world.settings.now(),
      global: params.token === undefined,
    };

    async function decide(): Promise<Reply> {
      const { body, uploads } = await readBody(request);
      record.body = body;
      record.files = uploads;
      const handler = routes[route] ?? refuse('noRoute');
      if (record.global) {
        if (request.headers.authorization !== `Bot ${world.settings.token}`) refuse('unauthorised');
        const limited = overGlobalLimit();
        if (limited) {
          journal.refused({
            status: 429,
            code: 0,
            reason: `${route}: over the global limit`,
            request: record,
          });
          return limited;
        }
      }
      const effect = take(record);
      record.fault = effect?.kind;
      if (effect) world.changes.announce();
      if (effect && 'reply' in effect) return effect.reply;
      if (effect?.kind === 'delay') await sleep(effect.ms, undefined, { ref: false });
      const result = handler({ params, query: url.searchParams, body, uploads });
      return { status: result ? 200 : 204, body: result };
    }

    const reply = await decide().catch((error: unknown): Reply => {
      if (!(error instanceof Refusal)) throw error;
      const { status, code, message, errors } = error;
      const reason = `${route || `${method} ${path}`}: ${message}${errors ? ` ${JSON.stringify(errors)}` : ''}`;
      if (interaction) interaction.lastRefusal = reason;
      journal.refused({ status, code, reason, request: record });
      return { status, body: { code, message, errors } };
    });
    record.status = reply.status;
    response.setHeader('Date', new Date(world.settings.now()).toUTCString());
    if (record.fault === 'lostReply') request.socket.resetAndDestroy();
    else send(response, reply);
    journal.requested(record);
  }

  return { faults, serve };
}

function send(response: ServerResponse, { status, body, headers }: Reply): void {
  const [type, text] =
    typeof body === 'string' ? ['text/html', body] : ['application/json', JSON.stringify(body)];
  response.writeHead(status, { ...headers, ...(body && { 'Content-Type': type }) }).end(text);
}
