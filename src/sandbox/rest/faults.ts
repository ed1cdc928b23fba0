/** Which requests a fault strikes. With nothing given, the next one of any kind. */
export interface Target {
  /** A route as recorded, such as `POST /channels/:channel/messages`, or a pattern for "METHOD /path". */
  route?: string | RegExp;
  /** Also catches the answers to interactions made in this channel. */
  channelId?: string;
  /** Default 1. `Infinity` lasts until `stop()`. */
  times?: number;
}

export interface Fault {
  readonly hits: number;
  stop: () => void;
}

export interface Reply {
  status: number;
  /** A string goes as HTML. */
  body?: object | string;
  headers?: Record<string, string>;
}

export type Effect =
  | { kind: 'lostReply' }
  | { kind: 'delay'; ms: number }
  | { kind: 'rateLimit' | 'serverError' | 'error'; reply: Reply };

export interface Faults {
  /** Applies the request, then resets the connection. */
  loseReply: (target: Target) => Fault;
  /** Holds the request before applying it. */
  delay: (target: Target, ms: number) => Fault;
  rateLimit: (target: Target, limit?: { retryAfterSeconds?: number; global?: boolean }) => Fault;
  /** Cloudflare's 429: a page with no JSON, and no header but `Retry-After`, if that. */
  ban: (target: Target, seconds?: number) => Fault;
  serverError: (target: Target, status?: number) => Fault;
  error: (target: Target, error: { status: number; code: number; message?: string }) => Fault;
  clear: () => void;
}

interface Struck {
  method: string;
  path: string;
  route: string;
  channelId: string | undefined;
}

export function rateLimited(seconds: number, global: boolean): Reply {
  const bucket = {
    'X-RateLimit-Limit': '5',
    'X-RateLimit-Remaining': '0',
    'X-RateLimit-Reset': String(Date.now() / 1000 + seconds),
    'X-RateLimit-Reset-After': String(seconds),
    'X-RateLimit-Bucket': 'sandbox',
  };
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'Retry-After': String(seconds),
      'X-RateLimit-Scope': global ? 'global' : 'user',
      ...(global ? { 'X-RateLimit-Global': 'true' } : bucket),
    },
  };
}

function banned(seconds?: number): Reply {
  return {
    status: 429,
    body: '<!doctype html><title>Access denied</title>Error 1015: you are being rate limited',
    headers: seconds === undefined ? {} : { 'Retry-After': String(seconds) },
  };
}

function strikes({ route, channelId }: Target, request: Struck): boolean {
  if (channelId !== undefined && channelId !== request.channelId) return false;
  if (route instanceof RegExp) return `${request.method} ${request.path}`.search(route) >= 0;
  return route === undefined || route === request.route;
}

export function createFaults(routes: readonly string[]): {
  faults: Faults;
  take: (request: Struck) => Effect | undefined;
} {
  const armed = new Set<{ target: Target; effect: Effect; hits: number; stop: () => void }>();

  function arm(target: Target, effect: Effect): Fault {
    if (typeof target.route === 'string' && !routes.includes(target.route)) {
      throw new Error(`There is no route "${target.route}". Choose from:\n${routes.join('\n')}`);
    }
    const fault = { target, effect, hits: 0, stop: (): void => void armed.delete(fault) };
    armed.add(fault);
    return fault;
  }

  return {
    faults: {
      loseReply: (target) => arm(target, { kind: 'lostReply' }),
      delay: (target, ms) => arm(target, { kind: 'delay', ms }),
      rateLimit: (target, { retryAfterSeconds = 0.05, global = false } = {}) =>
        arm(target, { kind: 'rateLimit', reply: rateLimited(retryAfterSeconds, global) }),
      ban: (target, seconds) => arm(target, { kind: 'rateLimit', reply: banned(seconds) }),
      serverError: (target, status = 500) =>
        arm(target, { kind: 'serverError', reply: { status, body: { code: 0, message: 'Server error' } } }),
      error: (target, { status, code, message = `Error ${code}` }) =>
        arm(target, { kind: 'error', reply: { status, body: { code, message } } }),
      clear: () => armed.clear(),
    },
    take(request) {
      const fault = [...armed].find(
        ({ target, hits }) => hits < (target.times ?? 1) && strikes(target, request),
      );
      if (fault) fault.hits += 1;
      return fault?.effect;
    },
  };
}
