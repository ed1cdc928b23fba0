import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, quickRandom, type Random } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { startSandbox, type Sandbox } from '../../src/sandbox/index.ts';
import { openDatabase } from '../../src/store/open.ts';
import { bareServices } from '../../test/support/without-discord.ts';
import { audit } from './audit.ts';
import type { ChaosGame } from './players.ts';

/** A bot is killed within this many requests, at the last one's heels or a moment later. */
const MOST_REQUESTS = 40;
const MOMENT = 30;
/** After the last kill, games get this long for each kill to reach their ends. The rest are ended early. */
const GRACE_PER_KILL = 250;
const LONGEST_GRACE = 30_000;
/** Once every fault has had its turn, one life in this many meets one. */
const FAULTY = 6;
/** A fault can leave every player waiting for an answer that was lost. */
const SILENCE = 1000;
const STUCK_AFTER = 120_000;
/**
 * Already acknowledged: when a deferral is sent after a slow reply, Discord refuses whichever comes second. Unknown
 * channel: it was deleted. Entry Point left out: the application has Activities.
 */
const EXPECTED_REFUSALS = [40060, 10003, 50240];

interface Terms {
  readonly kills: number;
  readonly seed: number;
  readonly shards: number;
}

/** What every chaos run has: the stand-in, the timing of its blows, and the audit at its end. */
export class Trial {
  readonly terms: Terms;
  readonly sandbox: Sandbox;
  readonly random: Random;
  readonly cwd = mkdtempSync(join(tmpdir(), 'deadletter-chaos-'));
  readonly playedGames: ChaosGame[] = [];
  closing = false;
  readonly #began = performance.now();
  readonly #struck = new Map<string, number>();
  readonly #waiting = new Set<() => void>();

  private constructor(terms: Terms, sandbox: Sandbox) {
    this.terms = terms;
    this.sandbox = sandbox;
    this.random = quickRandom(terms.seed);
    sandbox.onRequest(() => {
      // The journal would keep every picture.
      sandbox.requests.length = 0;
      for (const count of this.#waiting) count();
    });
    console.error(`Working in ${this.cwd}, which is kept if anything fails`);
  }

  static async begin(terms: Terms): Promise<Trial> {
    const patience = { deadlineMs: STUCK_AFTER, timeoutMs: STUCK_AFTER };
    return new Trial(
      terms,
      await startSandbox({ ...patience, shards: terms.shards, pictureBytes: 0, activities: true }),
    );
  }

  /** Resolves after this many more requests from the bot, or when it has made none for a while. */
  readonly requests = (count: number): Promise<void> =>
    new Promise((resolve) => {
      const done = () => {
        clearTimeout(silence);
        this.#waiting.delete(onRequest);
        resolve();
      };
      const silence = setTimeout(done, SILENCE);
      const onRequest = () => (--count > 0 ? void silence.refresh() : done());
      this.#waiting.add(onRequest);
    });

  /** Lets people play up to the moment of a kill. On the way each fault strikes in turn, and later one now and then. */
  async live(faults: Record<string, () => Promise<void>>): Promise<void> {
    const { random } = this;
    const names = Object.keys(faults);
    const name = names[this.#struck.size] ?? (random.below(FAULTY) === 0 ? pick(random, names) : undefined);
    if (name !== undefined) {
      await this.playAWhile();
      if (!this.#struck.has(name)) console.error(`At ${this.#seconds()} s: ${name}`);
      this.#struck.set(name, (this.#struck.get(name) ?? 0) + 1);
      const stuck = setTimeout(() => assert.fail(`The bot never got over ${name}`), 2 * STUCK_AFTER);
      await faults[name]().catch((error: unknown) => {
        throw new Error(`After ${name}`, { cause: error });
      });
      clearTimeout(stuck);
    }
    await this.playAWhile();
    if (random.below(2) === 0) await sleep(random.below(MOMENT));
  }

  playAWhile(): Promise<void> {
    return this.requests(1 + this.random.below(MOST_REQUESTS));
  }

  /** Runs `liveAndDie` once for each kill and then `revive`, and brings the games to an end. */
  async killAgainAndAgain(liveAndDie: () => Promise<void>, revive: () => Promise<void>): Promise<void> {
    const { kills } = this.terms;
    for (let killed = 1; killed <= kills; killed++) {
      await liveAndDie();
      // Discord's allowance is for a day, and these are many days' restarts.
      this.sandbox.gateway.identifies = 0;
      if (killed % 20 === 0) console.error(`${killed} of ${kills} kills in ${this.#seconds()} s`);
    }
    await revive();
    await sleep(Math.min(kills * GRACE_PER_KILL, LONGEST_GRACE));
    this.closing = true;
    setTimeout(() => assert.fail('The games never came to rest'), 5 * STUCK_AFTER).unref();
  }

  /** Once every process has stopped. */
  async auditAndReport(database: string): Promise<void> {
    const { sandbox, terms } = this;
    const unexpected = sandbox.refusals.filter(({ code }) => !EXPECTED_REFUSALS.includes(code));
    assert.deepEqual(
      unexpected.map(({ reason }) => reason),
      [],
    );
    const db = await openDatabase(database, Date.now());
    const summary: Record<string, Record<string, number>> = {};
    for (const played of this.playedGames) {
      const counts = await audit(bareServices(db, games, Date.now()), sandbox, played).catch(
        (error: unknown) => {
          throw new Error(`${played.game.id} in channel ${played.channel} failed`, { cause: error });
        },
      );
      const row = (summary[played.game.id] ??= {});
      for (const [name, count] of Object.entries(counts)) row[name] = (row[name] ?? 0) + count;
    }
    await db.close();
    await sandbox.close();
    rmSync(this.cwd, { recursive: true });
    console.table(summary);
    console.log(`Faults: ${[...this.#struck].map(([name, count]) => `${name} ${count}`).join(', ')}.`);
    console.log(
      `${terms.kills} kills in ${this.#seconds()} s (seed ${terms.seed}): nothing lost, doubled or out of order.`,
    );
  }

  #seconds(): number {
    return Math.round((performance.now() - this.#began) / 1000);
  }
}
