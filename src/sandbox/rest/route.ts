import type { Upload } from '../attachments.ts';
import type { Draft } from '../messages.ts';
import { parseBody } from '../refusal.ts';
import { messageBody } from '../rules/message.ts';

export interface Call {
  params: Partial<Record<string, string>>;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

/** Handlers by method and pattern, such as `GET /channels/:channel`. Returning nothing answers 204. */
export type Routes = Record<string, (call: Call) => object | undefined>;

export function draftOf({ body, uploads }: Call): Draft {
  return { body: parseBody(messageBody, body ?? {}), uploads };
}

export function matchRoute(
  routes: Routes,
  method: string,
  path: string,
): { route: string; params: Call['params'] } | undefined {
  const given = `${method} ${path}`.split('/');
  for (const route of Object.keys(routes)) {
    const wanted = route.split('/');
    if (wanted.length !== given.length) continue;
    if (!wanted.every((part, index) => part.startsWith(':') || part === given[index])) continue;
    const named = wanted.flatMap((part, index) =>
      part.startsWith(':') ? [[part.slice(1), given[index]] as const] : [],
    );
    return { route, params: Object.fromEntries(named) };
  }
  return undefined;
}
