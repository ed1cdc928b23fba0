import { message } from '../../language/index.ts';
import { MINUTE } from '../../users/calendar.ts';
import type { Services } from '../services.ts';

const NOTICED_AFTER = MINUTE;
const TRIAL_GAP = MINUTE / 2;

interface Failing {
  readonly since: number;
  /** How many messages had got through by then. */
  readonly delivered: number;
  /** Set once it has been failing for a minute. */
  channelId?: string;
}

/**
 * Tells Discord's taking no message at all from one channel's own trouble. It is an outage when two channels have
 * been failing for a minute, and nothing has got through since they began to. The failing lanes then take turns to try.
 */
export class Outage {
  readonly #services: Pick<Services, 'troubles' | 'now'>;
  /** The lanes that are failing, next to try first. */
  readonly #failing = new Map<string, Failing>();
  #delivered = 0;
  /** Only set during an outage. */
  #lastTrial: number | undefined;

  constructor(services: Pick<Services, 'troubles' | 'now'>) {
    this.#services = services;
  }

  holds(lane: string): boolean {
    return this.#lastTrial !== undefined && this.#failing.has(lane);
  }

  /** Whether nothing has got through since this lane began to fail, so that the fault may yet be Discord's. */
  mayExplain(lane: string): boolean {
    return this.holds(lane) || this.#failing.get(lane)?.delivered === this.#delivered;
  }

  noteFailure(lane: string, channelId: string | undefined): void {
    const now = this.#services.now();
    const first = this.#failing.get(lane) ?? { since: now, delivered: this.#delivered };
    this.#failing.set(lane, first);
    if (Math.abs(now - first.since) < NOTICED_AFTER) return;
    first.channelId = channelId ?? first.channelId;
    if (!this.#isWidespread()) return;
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
    if (this.#failing.delete(lane) && !this.#isWidespread()) this.#end();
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

  #isWidespread(): boolean {
    const unrelieved = [...this.#failing.values()].filter(({ delivered }) => delivered === this.#delivered);
    return new Set(unrelieved.flatMap(({ channelId }) => channelId ?? [])).size > 1;
  }

  #end(): void {
    this.#lastTrial = undefined;
    this.#services.troubles.clear('rest', 'messages');
  }
}
