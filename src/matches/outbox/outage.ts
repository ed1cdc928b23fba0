import { message } from '../../language/index.ts';
import { MINUTE } from '../../users/calendar.ts';
import type { Services } from '../services.ts';

const NOTICED_AFTER = MINUTE;
const TRIAL_GAP = MINUTE / 2;

/**
 * Tells Discord's taking no message at all from one lane's own trouble. It is an outage when a lane has been
 * failing for a minute, and nothing has got through since it began to. The failing lanes then take turns to try.
 */
export class Outage {
  readonly #services: Pick<Services, 'troubles' | 'now'>;
  /** The lanes that are failing, next to try first: since when, and how many messages had got through by then. */
  readonly #failing = new Map<string, { since: number; delivered: number }>();
  #delivered = 0;
  /** Only set during an outage. */
  #lastTrial: number | undefined;

  constructor(services: Pick<Services, 'troubles' | 'now'>) {
    this.#services = services;
  }

  holds(lane: string): boolean {
    return this.#lastTrial !== undefined && this.#failing.has(lane);
  }

  noteFailure(lane: string): void {
    const now = this.#services.now();
    const first = this.#failing.get(lane) ?? { since: now, delivered: this.#delivered };
    this.#failing.set(lane, first);
    if (first.delivered < this.#delivered || Math.abs(now - first.since) < NOTICED_AFTER) return;
    this.#lastTrial ??= now;
    this.#services.troubles.raise('rest', message('trouble-messages'), 'messages');
  }

  /** Gives the lanes that the outage was holding. */
  noteDelivery(): string[] {
    this.#delivered += 1;
    const held = this.#lastTrial === undefined ? [] : [...this.#failing.keys()];
    this.#end();
    return held;
  }

  /** The job that was failing is gone. */
  forget(lane: string): void {
    if (this.#failing.delete(lane) && this.#failing.size === 0) this.#end();
  }

  /** The lane that is to find out for all whether the outage is over, if it is time for one. */
  takeTrial(): string | undefined {
    const now = this.#services.now();
    const [next] = this.#failing;
    if (!next || this.#lastTrial === undefined || Math.abs(now - this.#lastTrial) < TRIAL_GAP)
      return undefined;
    this.#lastTrial = now;
    const [lane, first] = next;
    this.#failing.delete(lane);
    this.#failing.set(lane, first);
    return lane;
  }

  #end(): void {
    this.#lastTrial = undefined;
    this.#services.troubles.clear('rest', 'messages');
  }
}
