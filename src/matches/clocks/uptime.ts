import { latestUptime, rewindSchedule, saveUptime, type UptimeRow } from '../../store/uptime.ts';
import { MINUTE, type Stretch } from '../../users/calendar.ts';
import { rewindAbsences } from '../../users/settings.ts';
import type { Dependencies } from '../services.ts';

/** If the time of day gains or loses this much on the time spent awake, the host slept or its clock was set. */
const JUMP = 10_000;

/** All the time before these counts as an outage, so that forgetting one never costs a player. */
const STRETCHES_KEPT = 2000;

type Needs = Pick<Dependencies, 'db' | 'follower' | 'log' | 'troubles' | 'now' | 'awake'>;

/** The record of when people could play. Any time that it has not seen pass is an outage. */
export class Uptime {
  readonly #dependencies: Needs;
  #loading: Promise<void> | undefined;
  #stretches: UptimeRow[] = [];
  #saved: UptimeRow | undefined;
  #seen: { now: number; awake: number } | undefined;
  #online = false;
  /** Whether the last stretch is still growing. */
  #up = false;
  /** How far the clock has gone back since the store was last put right. */
  #setBack = 0;

  constructor(dependencies: Needs) {
    this.#dependencies = dependencies;
  }

  /** Up to this moment, so that a deadline is safe from a jump that the heartbeat has yet to meet. */
  async outages(): Promise<Stretch[]> {
    await this.#load();
    const now = this.#observe();
    const stretches = this.#stretches;
    const forgotten = stretches.length < STRETCHES_KEPT ? [] : stretches.slice(0, 1);
    return [
      ...forgotten.map(({ from }) => ({ from: 0, until: from })),
      ...stretches.map(({ until }, index) => ({ from: until, until: stretches[index + 1]?.from ?? now })),
    ].filter(({ from, until }) => from < until);
  }

  /** To be called every second or so. Returns whether people can play. */
  async beat(online: boolean): Promise<boolean> {
    this.#online = online;
    await this.#load();
    const now = this.#observe();
    try {
      if (this.#setBack > 0) await this.#rewindStore(now);
      await this.#save();
    } catch (error) {
      // If this cannot be saved then nor can a move, so the time since the last save is an outage.
      this.#loading = undefined;
      throw error;
    }
    return this.#up;
  }

  #load(): Promise<void> {
    const { db, now } = this.#dependencies;
    return (this.#loading ??= latestUptime(db, STRETCHES_KEPT).then(
      (stretches) => {
        this.#stretches = stretches;
        this.#saved = stretches.at(-1);
        this.#up = false;
        this.#seen = undefined;
        this.#setBack = 0;
        const ahead = Math.max(...stretches.map(({ until }) => until)) - now();
        if (ahead > JUMP) this.#goBack(now(), ahead);
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  /** Brings the stretches up to this moment, which it returns. */
  #observe(): number {
    const { log, troubles } = this.#dependencies;
    const [now, awake] = [this.#dependencies.now(), this.#dependencies.awake()];
    const jump = this.#seen ? now - this.#seen.now - (awake - this.#seen.awake) : 0;
    this.#seen = { now, awake };
    if (jump < -JUMP) this.#goBack(now, -jump);
    if (jump > JUMP) {
      log.info({ seconds: Math.round(jump / 1000) }, 'The host slept or its clock went forward');
      this.#up = false;
    }
    const playable = this.#online && troubles.stoppingPlay.length === 0;
    const last = this.#stretches.at(-1);
    if (playable && last && this.#up)
      this.#stretches.splice(-1, 1, { ...last, until: Math.max(last.until, now) });
    else if (playable)
      this.#stretches = [...this.#stretches, { id: (last?.id ?? 0) + 1, from: now, until: now }].slice(
        -STRETCHES_KEPT,
      );
    this.#up = playable;
    return now;
  }

  #goBack(now: number, by: number): void {
    this.#dependencies.log.info({ seconds: Math.round(by / 1000) }, 'The clock went back');
    this.#stretches = this.#stretches
      .filter(({ from }) => from <= now)
      .map((stretch) => ({ ...stretch, until: Math.min(stretch.until, now) }));
    this.#saved = this.#stretches.findLast(({ id }) => id <= (this.#saved?.id ?? 0));
    this.#up = false;
    this.#setBack += by;
  }

  /** The uptime goes last, since that is how the next process would know that this is still to do. */
  async #rewindStore(now: number): Promise<void> {
    const { db, follower } = this.#dependencies;
    const by = this.#setBack;
    await rewindAbsences(db, now, by);
    await follower?.clockWentBack();
    await rewindSchedule(db, now);
    this.#setBack -= by;
  }

  /** Each new stretch at once, and a growing one each minute. */
  async #save(): Promise<void> {
    const [saved, last] = [this.#saved, this.#stretches.at(-1)];
    if (!last || (last.id === saved?.id && last.until - saved.until < MINUTE)) return;
    await saveUptime(
      this.#dependencies.db,
      saved ? this.#stretches.filter(({ id }) => id >= saved.id) : this.#stretches,
    );
    this.#saved = last;
  }
}
