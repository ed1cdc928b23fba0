import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sandbox } from '../../src/sandbox/index.ts';
import { launch, ROOT, type Launched } from '../../test/support/process.ts';

/** The first life and then one in this many draw real pictures, on a worker thread. The rest draw blank ones. */
const REAL_PICTURES = 20;

/** Optimising code is wasted on a process that lives for a second or two. */
const SHORT_LIVED = ['--no-opt', '--no-wasm-tier-up', '--min-semi-space-size=16'];

const WRONG_CLOCK = /"trouble":"clock"/;

interface Life {
  readonly died: Promise<unknown>;
}

/** The machine that the bot runs on: it starts and stops the process, and keeps its clock. */
export class Host {
  readonly cwd: string;
  readonly database: string;
  /** How long the last start took, once the program was loaded. */
  startUp = 500;
  /** What this life may log as a warning or an error. */
  mayLog: RegExp[] = [];
  readonly #sandbox: Sandbox;
  readonly #env: Record<string, string>;
  #bot: Launched & { stderr: RegExp[] };
  /** The next life, which loads while this one plays. */
  #next: Launched & { stderr: RegExp[] };
  readonly #replaced = new WeakSet<Launched>();
  #lives = 0;
  #clockError = 0;
  #life: Promise<Life>;
  #rise: ((life: Life) => void) | undefined;

  constructor(sandbox: Sandbox, cwd: string, env: Record<string, string> = {}) {
    this.#env = env;
    this.#sandbox = sandbox;
    this.cwd = cwd;
    this.database = join(cwd, 'data/deadletter.db');
    this.#next = this.#load();
    this.holdPlayers();
  }

  /** Resolves once people may play, with a promise of the bot's death. */
  alive(): Promise<Life> {
    return this.#life;
  }

  /** From now on nobody begins a move or reads the database. Moves on their way go on. */
  holdPlayers(): void {
    if (!this.#rise) this.#life = new Promise((resolve) => (this.#rise = resolve));
  }

  releasePlayers(): void {
    this.#rise?.({ died: this.#endOfLine() });
    this.#rise = undefined;
  }

  /** Sets a new life going, without waiting for it to be ready. */
  async launch(): Promise<void> {
    await this.#next.printed(/^Loaded/m);
    this.#bot = this.#next;
    this.#bot.tell(String(this.#clockError));
    this.#next = this.#load();
  }

  async start(): Promise<void> {
    await this.launch();
    const launched = performance.now();
    await this.#bot.printed(/^Ready/m);
    this.startUp = performance.now() - launched;
    this.releasePlayers();
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.holdPlayers();
    this.#checkEnd(await this.#bot.kill(signal), signal === 'SIGKILL' ? null : 0);
  }

  /** Starts a replacement, and stops the old process only after `overlap`. Nobody's answer may be lost meanwhile. */
  async handOver(overlap: () => Promise<void>): Promise<void> {
    const old = this.#bot;
    await this.launch();
    this.#replaced.add(old);
    await this.#bot.printed(/^Ready/m);
    await overlap();
    this.#checkEnd(await old.kill('SIGTERM'), 0);
  }

  /** Waits for the bot to stop by itself, with this code and this line. */
  async exits(code: number, line: RegExp): Promise<void> {
    this.#bot.stderr.push(line);
    const ended = await this.#bot.exited;
    this.#checkEnd(ended, code);
  }

  async logs(pattern: RegExp): Promise<void> {
    await this.#bot.printed(pattern);
  }

  /** Runs another of the program's commands, which must fail with `refusal` if that is given. */
  async run(args: readonly string[], refusal?: RegExp, env: Record<string, string> = {}): Promise<void> {
    const { code } = await launch(args, { cwd: this.cwd, env, stderr: refusal ? [refusal] : [] }).exited;
    assert.equal(code !== 0, refusal !== undefined, `${args[0]} exited with ${code}`);
  }

  moveClock(by: number): void {
    if (!this.mayLog.includes(WRONG_CLOCK)) this.mayLog.push(WRONG_CLOCK);
    this.#clockError += by;
    this.#bot.tell(String(this.#clockError));
  }

  correctClock(): void {
    this.moveClock(-this.#clockError);
  }

  whileFrozen(act: () => void): void {
    process.kill(this.#bot.pid, 'SIGSTOP');
    act();
    process.kill(this.#bot.pid, 'SIGCONT');
  }

  async suspend(duration: number): Promise<void> {
    process.kill(this.#bot.pid, 'SIGSTOP');
    this.moveClock(duration);
    await sleep(100);
    process.kill(this.#bot.pid, 'SIGCONT');
  }

  async pause(duration: number): Promise<void> {
    process.kill(this.#bot.pid, 'SIGSTOP');
    await sleep(duration);
    process.kill(this.#bot.pid, 'SIGCONT');
  }

  /** Ends whatever is left. */
  close(): void {
    for (const bot of [this.#bot, this.#next]) void bot?.kill();
  }

  /** Resolves when a process dies that has no replacement. */
  async #endOfLine(): Promise<void> {
    const bot = this.#bot;
    await bot.exited;
    if (this.#replaced.has(bot)) await this.#endOfLine();
  }

  #load() {
    const real = this.#lives++ % REAL_PICTURES === 0;
    const stderr: RegExp[] = [];
    const env = {
      DISCORD_TOKEN: this.#sandbox.token,
      DISCORD_API_URL: this.#sandbox.apiUrl,
      RATE_LIMIT_PER_MINUTE: '0',
      ...this.#env,
      ...(!real && { CHAOS_PICTURES: 'blank', WORKER_THREADS: '0' }),
    };
    const command = [process.execPath, ...(real ? [] : SHORT_LIVED), join(ROOT, 'scripts/chaos/bot.js')];
    return { ...launch(['start'], { cwd: this.cwd, env, command, stderr }), stderr };
  }

  #checkEnd({ code, stdout }: Awaited<Launched['exited']>, expected: number | null): void {
    const trouble = stdout
      .split('\n')
      .filter((line) => /^\{"level":[456]0/.test(line) && !this.mayLog.some((known) => known.test(line)));
    assert.equal(trouble.join('\n'), '', 'the bot reported trouble');
    assert.equal(code, expected, 'the bot did not end as it should');
    this.mayLog = [];
  }
}
