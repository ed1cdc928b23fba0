import { DefaultRestOptions, Routes, type ResponseLike, type REST, type RESTOptions } from 'discord.js';
import type { Troubles } from '../../health/troubles.ts';
import { message, type Message } from '../../language/index.ts';
import { durationMessage, HOUR, MINUTE } from '../../matches/index.ts';
import { Banned, isRefusal, LONGEST_WAIT } from '../errors.ts';

export type Transport = RESTOptions['makeRequest'];

/** How long this answer bars every request for, if that is too long to wait. */
function banIn({ status, headers }: ResponseLike): number | undefined {
  // Discord's own limits name their scope. Cloudflare's ban of an address does not.
  const onEverything = headers.has('X-RateLimit-Global') || !headers.has('X-RateLimit-Scope');
  if (status !== 429 || !onEverything) return undefined;
  const wait = Number(headers.get('Retry-After')) * 1000 || MINUTE;
  return wait > LONGEST_WAIT ? wait : undefined;
}

export function waitMessage(wait: number): Message {
  const unit = wait > 2 * HOUR ? HOUR : MINUTE;
  return durationMessage(Math.ceil(wait / unit) * unit);
}

/** Notices when Discord takes no requests, and keeps the bot from making any while it is banned. */
export class RestWatch {
  readonly #troubles: Troubles;
  readonly #now: () => number;
  #ban: { readonly from: number; readonly until: number } | undefined;
  #failedChecks = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(troubles: Troubles, now: () => number) {
    this.#troubles = troubles;
    this.#now = now;
  }

  /** For answers to people, which are always worth a try: a ban of the token does not cover them. */
  readonly watched: Transport = async (url, init) => {
    const response = await DefaultRestOptions.makeRequest(url, init);
    const wait = banIn(response);
    if (wait !== undefined) {
      this.#ban = { from: this.#now(), until: this.#now() + wait };
      const detail = message('trouble-banned', { wait: waitMessage(wait) });
      this.#troubles.raise('rest', detail, 'ban');
    }
    return response;
  };

  readonly guarded: Transport = async (url, init) => {
    if (this.#banLeft() > 0) throw new Banned(this.#banLeft());
    const response = await this.watched(url, init);
    if (this.#banLeft() === 0) this.#troubles.clear('rest', 'ban');
    if (response.ok) this.#noteAnswer();
    return response;
  };

  /** A quiet bot makes no requests, and would not otherwise know. */
  checkEvery(interval: number, rest: REST): void {
    this.#timer = setInterval(() => void this.#check(rest, interval), interval);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** A clock that is put back may end a ban early, as the next answer will show. It never brings one back. */
  #banLeft(): number {
    const now = this.#now();
    if (this.#ban && (now < this.#ban.from || now >= this.#ban.until)) this.#ban = undefined;
    return this.#ban ? this.#ban.until - now : 0;
  }

  #noteAnswer(): void {
    this.#failedChecks = 0;
    this.#troubles.clear('rest', 'check');
  }

  async #check(rest: REST, limit: number): Promise<void> {
    try {
      await rest.get(Routes.user(), { signal: AbortSignal.timeout(Math.max(limit, LONGEST_WAIT)) });
    } catch (error) {
      if (isRefusal(error)) this.#noteAnswer();
      else if (this.#banLeft() === 0 && ++this.#failedChecks > 1)
        this.#troubles.raise('rest', message('trouble-requests'), 'check');
    }
  }
}
