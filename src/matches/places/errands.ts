import { MINUTE } from '../../users/calendar.ts';
import type { Services } from '../services.ts';

/**
 * Questions for Discord that no player is waiting on. They go one at a time, to leave the rate limit to the games.
 * They are kept in memory only, since every connection raises them afresh.
 */
export class Errands {
  readonly #services: Services;
  readonly #waiting = new Map<string, () => Promise<void>>();
  #running: Promise<void> | undefined;
  #failedAt = -Infinity;
  /** While shut, none is begun. */
  open = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Takes the place of any that is waiting under this key. */
  add(key: string, errand: () => Promise<void>): void {
    this.#waiting.set(key, errand);
  }

  /** After a failure, all wait for a minute, and the one that failed goes last. */
  run(): void {
    if (Math.abs(this.#services.now() - this.#failedAt) < MINUTE) return;
    this.#running ??= this.#drain().finally(() => (this.#running = undefined));
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #drain(): Promise<void> {
    for (const [key, errand] of this.#waiting) {
      if (!this.open) return;
      this.#waiting.delete(key);
      try {
        await errand();
      } catch (error) {
        this.#services.log.warn({ err: error, check: key }, 'A check failed and will be tried again');
        if (!this.#waiting.has(key)) this.#waiting.set(key, errand);
        this.#failedAt = this.#services.now();
        return;
      }
    }
  }
}
