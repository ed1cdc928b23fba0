import { setTimeout as sleep } from 'node:timers/promises';
import { message, Refusal } from '../../language/index.ts';
import type { Caller, MatchHandle } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import { forgetAttempts, openAttempt, openUnscored, readKey, scoredMatch } from './attempts.ts';
import { dayView, type DayView } from './boards.ts';
import { dayAt, keptDay, oldestOpen, type Day, type DayTitle } from './calendar.ts';
import { chosenDay, type ChosenDay } from './days.ts';
import { share, type DailyShare } from './sharing.ts';
import { Supply } from './supply.ts';

/** How long someone is kept waiting for a challenge that is still being chosen. */
const PATIENCE = 60_000;

export interface Opened {
  readonly match: MatchHandle;
  readonly title: DayTitle;
  readonly par: number;
  readonly scored: boolean;
}

/** The daily challenge. A day that comes from outside is any text, and the empty one means today. */
export class Daily {
  readonly #services: Services;
  readonly #supply: Supply;
  /** Today's, which a crowd may ask for at once. */
  #latest: ChosenDay | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#supply = new Supply(services);
  }

  /** Resolves when the coming days are ready. */
  tick(): Promise<void> {
    return this.#supply.tick();
  }

  /** Gives up any choice that is under way. */
  stop(): void {
    this.#supply.stop();
  }

  /** The caller's scored attempt. */
  async open(caller: Caller, text: string): Promise<Opened> {
    const chosen = await this.#chosen(text);
    const { title, par } = chosen;
    const match = await openAttempt(this.#services, caller, chosen);
    return { match, title, par, scored: this.#services.now() < title.closes };
  }

  async openUnscored(caller: Caller, text: string): Promise<Opened> {
    const chosen = await this.#chosen(text);
    const { title, par } = chosen;
    return { match: await openUnscored(this.#services, caller, chosen), title, par, scored: false };
  }

  /** Yesterday, if the caller's attempt at it is unfinished and can still score. */
  async unfinished(caller: Caller): Promise<Day | undefined> {
    const now = this.#services.now();
    const day = oldestOpen(now);
    const match = day === dayAt(now) ? undefined : await scoredMatch(this.#services, caller, day);
    return match?.summary.status === 'running' ? day : undefined;
  }

  view(caller: Caller, text: string): Promise<DayView> {
    return dayView(this.#services, caller, keptDay(text, this.#services.now()));
  }

  /** The day of one of the caller's matches, however long ago. */
  async viewOfMatch(caller: Caller, key: string): Promise<{ view: DayView; scored: boolean }> {
    const { day, scored } = readKey(key);
    return { view: await dayView(this.#services, { ...caller, guildId: null }, day), scored };
  }

  share(caller: Caller, text: string): Promise<'posted' | DailyShare> {
    return share(this.#services, caller, keptDay(text, this.#services.now()));
  }

  forgetUser(userId: string): Promise<void> {
    return forgetAttempts(this.#services, userId);
  }

  async #chosen(text: string): Promise<ChosenDay> {
    const now = this.#services.now();
    const day = keptDay(text, now);
    if (this.#latest?.title.day === day) return this.#latest;
    if (day === dayAt(now)) return (this.#latest = await this.#today(day));
    const chosen = await chosenDay(this.#services, day);
    if (!chosen) throw new Refusal(message('daily-gone'));
    return chosen;
  }

  /** Only on a new installation, or after days of downtime, is there anything to wait for. */
  async #today(day: Day): Promise<ChosenDay> {
    const ready = await chosenDay(this.#services, day);
    if (ready) return ready;
    await this.#supply.wake();
    await Promise.race([this.#supply.choose(day), sleep(PATIENCE, undefined, { ref: false })]);
    const chosen = await chosenDay(this.#services, day);
    if (!chosen) throw new Refusal(message('daily-not-ready'));
    return chosen;
  }
}
