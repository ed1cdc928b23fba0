import { covers } from '../../store/shards.ts';
import { latestUptime, rewindSchedule, saveUptime, type UptimeRow } from '../../store/uptime.ts';
import { MINUTE, type Stretch } from '../../users/calendar.ts';
import { rewindAbsences } from '../../users/settings.ts';
import type { Dependencies } from '../services.ts';
import { gapsBetween } from './outages.ts';

/** If the time of day gains or loses this much on the time spent awake, the host slept or its clock was set. */
const JUMP = 10_000;

/** All the time before these counts as an outage, so that forgetting one never costs a player. */
const STRETCHES_KEPT = 2000;

type Needs = Pick<Dependencies, 'db' | 'shards' | 'follower' | 'log' | 'troubles' | 'now' | 'awake'>;

/** The record of when people could play in each server. Any time that no process has seen pass there is an outage. */
export class Uptime {
  readonly #dependencies: Needs;
  #loading: Promise<void> | undefined;
  #stretches: UptimeRow[] = [];
  /** This process's, while it is up. */
  #growing: UptimeRow | undefined;
  readonly #unsaved = new Set<UptimeRow>();
  #savedAt = 0;
  #seen: { now: number; awake: number } | undefined;
  #online = false;
  /** How far the clock has gone back since the store was last put right. */
  #setBack = 0;

  constructor(dependencies: Needs) {
    this.#dependencies = dependencies;
  }

  /** Up to this moment, so that a deadline is safe from a jump that the heartbeat has yet to meet. */
  async outages(guildId: string | null): Promise<Stretch[]> {
    await this.#load();
    const now = this.#observe();
    const known = this.#stretches.filter(({ shards }) => covers(shards, guildId));
    const forgotten = this.#stretches.length < STRETCHES_KEPT ? [] : [{ from: 0, until: 0 }];
    return gapsBetween([...forgotten, ...known], now);
  }

  /** To be called every second or so. Returns whether people can play on this process's shards. */
  async beat(online: boolean): Promise<boolean> {
    this.#online = online;
    await this.#load();
    const now = this.#observe();
    const changed = [...this.#unsaved].some((one) => one !== this.#growing || one.id === undefined);
    try {
      if (this.#setBack > 0) await this.#rewindStore(now);
      if (this.#growing && (changed || now - this.#savedAt >= MINUTE)) await this.#exchange(now);
    } catch (error) {
      // If this cannot be saved then nor can a move, so the time since the last save is an outage.
      this.#loading = undefined;
      throw error;
    }
    return this.#growing !== undefined;
  }

  /** Without this, up to a minute before the stop would count as an outage, even if a replacement was running. */
  async stop(): Promise<void> {
    if (!this.#growing) return;
    this.#observe();
    await this.#save();
  }

  #load(): Promise<void> {
    const { db, now } = this.#dependencies;
    return (this.#loading ??= latestUptime(db, STRETCHES_KEPT).then(
      (stretches) => {
        this.#stretches = stretches;
        this.#unsaved.clear();
        this.#savedAt = now();
        this.#growing = undefined;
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
    const { log, shards, troubles } = this.#dependencies;
    const [now, awake] = [this.#dependencies.now(), this.#dependencies.awake()];
    const jump = this.#seen ? now - this.#seen.now - (awake - this.#seen.awake) : 0;
    this.#seen = { now, awake };
    if (jump < -JUMP) this.#goBack(now, -jump);
    if (jump > JUMP)
      log.info({ seconds: Math.round(jump / 1000) }, 'The host slept or its clock went forward');
    const playable = this.#online && troubles.stoppingPlay.length === 0;
    if (jump > JUMP || !playable) this.#growing = undefined;
    if (!playable) return now;
    if (!this.#growing) this.#keep([(this.#growing = { shards, from: now, until: now })]);
    this.#growing.until = Math.max(this.#growing.until, now);
    this.#unsaved.add(this.#growing);
    return now;
  }

  #keep(newer: readonly UptimeRow[]): void {
    const replaced = new Set(newer.flatMap(({ id }) => id ?? []));
    this.#stretches = [...newer, ...this.#stretches.filter(({ id }) => id === undefined || !replaced.has(id))]
      .sort((a, b) => b.until - a.until)
      .slice(0, STRETCHES_KEPT);
  }

  #goBack(now: number, by: number): void {
    this.#dependencies.log.info({ seconds: Math.round(by / 1000) }, 'The clock went back');
    for (const stretch of this.#stretches) {
      stretch.until = Math.min(stretch.until, now);
      if (stretch.from > now) this.#unsaved.delete(stretch);
    }
    this.#stretches = this.#stretches.filter(({ from }) => from <= now);
    this.#growing = undefined;
    this.#savedAt = now;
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

  /** Saves this process's stretches, and learns what the others have saved since it last did. */
  async #exchange(now: number): Promise<void> {
    const { db } = this.#dependencies;
    const since = this.#savedAt - MINUTE;
    await this.#save();
    this.#savedAt = now;
    if (db.peers.alone) return;
    const latest = await latestUptime(db, STRETCHES_KEPT, since);
    const own = [this.#growing, ...this.#unsaved].map((stretch) => stretch?.id);
    this.#keep(latest.filter(({ id }) => !own.includes(id)));
  }

  async #save(): Promise<void> {
    for (const stretch of [...this.#unsaved]) {
      this.#unsaved.delete(stretch);
      stretch.id = await saveUptime(this.#dependencies.db, stretch);
    }
  }
}
