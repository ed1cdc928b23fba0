import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../src/engine/random.ts';
import type { Sandbox } from '../src/sandbox/index.ts';
import { jobsOnDisk, peek } from '../test/reliability/peek.ts';
import { launch, ROOT, type Launched } from '../test/support/process.ts';

const STUCK_AFTER = 600_000;
/** A kill comes within this many requests, or after this long if the bot is busy with none. */
const MOST = { requests: 14, silence: 3000 };

/** Runs the bot for a league: moves its clock and Discord's together, and kills it. */
export class LeagueHost {
  readonly database: string;
  kills = 0;
  readonly #sandbox: Sandbox;
  readonly #cwd: string;
  readonly #clock: { ahead: number };
  readonly #random: Random;
  #bot: Launched;
  #onRequest: (() => void) | undefined;

  constructor(sandbox: Sandbox, cwd: string, clock: { ahead: number }, random: Random) {
    [this.#sandbox, this.#cwd, this.#clock, this.#random] = [sandbox, cwd, clock, random];
    this.database = join(cwd, 'league.db');
    sandbox.onRequest(() => this.#onRequest?.());
  }

  now(): number {
    return Date.now() + this.#clock.ahead;
  }

  async #launch(): Promise<void> {
    const { token, apiUrl, gateway } = this.#sandbox;
    // Discord's allowance is for a day, and these are weeks of restarts.
    gateway.identifies = 0;
    const command = [process.execPath, join(ROOT, 'scripts/league-bot.js')];
    this.#bot = launch([token, apiUrl, this.database, String(this.#clock.ahead)], {
      cwd: this.#cwd,
      command,
    });
    await this.#bot.printed(/^Ready/m);
  }

  async start(downtime = 0): Promise<void> {
    this.#clock.ahead += downtime;
    const started = this.now();
    await this.#launch();
    await this.#noticed(started);
  }

  async kill(): Promise<void> {
    const { stdout } = await this.#bot.kill();
    this.kills += 1;
    assert.deepEqual(
      stdout.split('\n').filter((line) => line.startsWith('{')),
      [],
      'the bot reported trouble',
    );
  }

  close(): void {
    void this.#bot?.kill();
  }

  async until(what: string, holds: () => boolean): Promise<void> {
    for (const began = performance.now(); !holds(); await sleep(100))
      assert.ok(performance.now() - began < STUCK_AFTER, `Waited in vain for ${what}`);
  }

  settled(): Promise<void> {
    return this.until('an empty outbox', () => jobsOnDisk(this.database) === 0);
  }

  /** Until it has recorded being up at this time, a kill would make downtime of all that came before. */
  #noticed(time: number): Promise<void> {
    const recorded = () => Date.parse(peek(this.database, 'SELECT max(until) AS at FROM Uptime')[0].at);
    return this.until('the heartbeat', () => recorded() >= time);
  }

  /** Time passes up to this moment, with the bot running. */
  async passTo(time: number): Promise<void> {
    this.#clock.ahead += Math.max(0, time - this.now());
    this.#bot.tell(String(this.#clock.ahead));
    await this.#noticed(time - 60_000);
  }

  /** Kills it up to this many times while the work that `done` awaits is under way, and then lets it finish. */
  async killUntil(what: string, times: number, done: () => boolean): Promise<void> {
    for (let killed = 0; killed < times && !done(); killed++) {
      let left = 1 + this.#random.below(MOST.requests);
      const requested = new Promise<void>(
        (resolve) => (this.#onRequest = () => void (--left === 0 && resolve())),
      );
      await Promise.race([requested, sleep(this.#random.below(MOST.silence) + MOST.silence)]);
      await this.kill();
      await this.#launch();
    }
    await this.until(what, done);
  }
}
