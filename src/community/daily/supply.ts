import { USUAL_EFFORT, type Chosen, type Effort } from '../../engine/challenge/choose.ts';
import { seedFrom } from '../../engine/dice.ts';
import { MINUTE, packRow } from '../../matches/index.ts';
import { addDaily, clearDailies, dailyOf } from '../../store/dailies.ts';
import type { Services } from '../services.ts';
import { dayAt, DAYS_KEPT, gameOn, oldestOpen, shifted, type Day } from './calendar.ts';
import { hasSecret, secretOf } from './secret.ts';

export interface Choosing {
  /** Does the work, away from the main thread. */
  readonly choose: (
    task: { game: string; secret: string; effort: Effort },
    signal: AbortSignal,
  ) => Promise<Chosen>;
  readonly effort?: Effort;
  /** How many days after today are kept ready. */
  readonly daysAhead?: number;
  /** How long a choice may take before it is called off. */
  readonly patience?: number;
}

const DAYS_AHEAD = 2;
const RETRY_AFTER = 10 * MINUTE;

/** A choice takes seconds of processor time, but on a thread that gives way to all else. */
const PATIENCE = 15 * MINUTE;

/**
 * Keeps the coming days' challenges chosen, and clears away those of long ago. What it has done is all in the
 * database, so after any downtime it does what is missing. A bot that was never asked for one chooses none.
 */
export class Supply {
  readonly #services: Services;
  readonly #stopped = new AbortController();
  readonly #underWay = new Map<Day, Promise<void>>();
  /** Each moves later choices to other seeds, or a draft that hangs would hang every time. */
  #failures = 0;
  /** The upkeep is due whenever today or the oldest open day changes. */
  #upkeep: { readonly of: string; readonly done: Promise<void>; retryAt?: number } | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Resolves when the upkeep that is due has been done. */
  tick(): Promise<void> {
    const now = this.#services.now();
    const of = `${dayAt(now)} ${oldestOpen(now)}`;
    if (this.#upkeep?.of !== of || now >= (this.#upkeep.retryAt ?? Infinity))
      this.#upkeep = { of, done: this.#keepUp(now).catch((error: unknown) => this.#failed(error)) };
    return this.#upkeep.done;
  }

  /** Has the next tick begin choosing, on a bot that has never done so. */
  async wake(): Promise<void> {
    await secretOf(this.#services);
    if (this.#upkeep?.retryAt === undefined) this.#upkeep = undefined;
  }

  /** Resolves when that day has a challenge. */
  choose(day: Day): Promise<void> {
    const work =
      this.#underWay.get(day) ??
      this.#services
        .inTurn(`choosing:${day}`, () => this.#choose(day))
        .finally(() => this.#underWay.delete(day));
    this.#underWay.set(day, work);
    return work;
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #keepUp(now: number): Promise<void> {
    const { db, choosing } = this.#services;
    if (!(await hasSecret(this.#services))) return;
    const today = dayAt(now);
    await clearDailies(db, { kept: shifted(today, -DAYS_KEPT), open: oldestOpen(now) });
    for (let ahead = 0; ahead <= (choosing.daysAhead ?? DAYS_AHEAD); ahead++)
      await this.choose(shifted(today, ahead));
  }

  #failed(error: unknown): void {
    if (this.#stopped.signal.aborted) return;
    const { log, now } = this.#services;
    log.error({ err: error }, 'A daily challenge could not be chosen');
    if (this.#upkeep) this.#upkeep.retryAt = now() + RETRY_AFTER;
  }

  async #choose(day: Day): Promise<void> {
    const { db, games, log } = this.#services;
    if (await dailyOf(db, day)) return;
    const { id: game } = gameOn(games, day);
    const label = this.#failures === 0 ? `day ${day}` : `day ${day} after ${this.#failures}`;
    const secret = seedFrom(await secretOf(this.#services), label);
    const { pack, seed, par, sound } = await this.#watched(game, secret);
    await addDaily(db, { ...packRow(pack), day, game, seed, par });
    log.info({ day, game, sound }, 'Chose a daily challenge');
  }

  async #watched(game: string, secret: string): Promise<Chosen> {
    const { choose, effort = USUAL_EFFORT, patience = PATIENCE } = this.#services.choosing;
    const overdue = new AbortController();
    const watchdog = setTimeout(() => overdue.abort(new Error('It took too long')), patience);
    try {
      return await choose({ game, secret, effort }, AbortSignal.any([this.#stopped.signal, overdue.signal]));
    } catch (error) {
      this.#failures += 1;
      throw error;
    } finally {
      clearTimeout(watchdog);
    }
  }
}
