import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SETTING_NAMES } from '../../src/cli/settings.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/main.js');
const STAMP = join(ROOT, 'dist/tsconfig.stamp');

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Compiles the source if it has changed. Test files run side by side, so a folder serves as the lock. */
export async function build() {
  const lock = join(ROOT, 'node_modules/.building');
  const source = join(ROOT, 'src');
  const newest = Math.max(
    ...readdirSync(source, { recursive: true, encoding: 'utf8' }).map((file) =>
      changedAt(join(source, file)),
    ),
  );
  while (changedAt(STAMP) < newest) {
    if (Date.now() - changedAt(lock) > 120_000) rmSync(lock, { recursive: true, force: true });
    if (mkdirSync(lock, { recursive: true }) === undefined) {
      await sleep(200);
      continue;
    }
    try {
      const began = new Date();
      execFileSync('npm', ['run', '--silent', 'build'], { cwd: ROOT, stdio: 'inherit' });
      mkdirSync(STAMP, { recursive: true });
      utimesSync(STAMP, began, began);
      return;
    } finally {
      rmSync(lock, { recursive: true });
    }
  }
}

export interface Launch {
  cwd: string;
  env?: Record<string, string>;
  /** What to run, if not the compiled program on this Node. */
  command?: readonly string[];
  /** A pattern for each line that it is to write to stderr. By default, it must write nothing there. */
  stderr?: readonly RegExp[];
}

function checkStderr(written: string, expected: readonly RegExp[]) {
  const lines = written === '' ? [] : written.replace(/\n$/, '').split('\n');
  if (lines.length === expected.length && lines.every((line, index) => expected[index].test(line))) return;
  throw new Error(`Expected ${expected.join(', ') || 'nothing'} on stderr, but got:\n${written}`);
}

/**
 * Runs `deadletter` as its own process, with none of the developer's settings. `exited` and `kill` reject if its
 * stderr was not as stated, which fails the run even where nothing awaits them.
 */
export function launch(
  args: readonly string[],
  { cwd, env, command = [process.execPath, MAIN], stderr = [] }: Launch,
) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !SETTING_NAMES.includes(name) && name !== 'NODE_OPTIONS',
  );
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code]) => {
    checkStderr(output.stderr, stderr);
    return { code: code as number | null, ...output };
  });
  return {
    pid: child.pid,
    output,
    exited,
    /** Waits for this to be printed, and gives the match. */
    async printed(pattern: RegExp) {
      for (;;) {
        const match = pattern.exec(output.stdout);
        if (match) return match;
        const ended = await Promise.race([once(child.stdout, 'data').then(() => undefined), exited]);
        if (ended && !pattern.test(output.stdout))
          throw new Error(`It exited with ${ended.code}: ${ended.stdout}${ended.stderr}`);
      }
    },
    tell: (line: string) => void child.stdin.write(`${line}\n`),
    kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}

export type Launched = ReturnType<typeof launch>;

/** Starts the real bot against a stand-in, and waits until it is ready. */
export async function launchBot(sandbox: { token: string; apiUrl: string }, { env, ...rest }: Launch) {
  const bot = launch(['start'], {
    ...rest,
    env: {
      DISCORD_TOKEN: sandbox.token,
      DISCORD_API_URL: sandbox.apiUrl,
      RATE_LIMIT_PER_MINUTE: '0',
      ...env,
    },
  });
  await bot.printed(/^Ready/m);
  return bot;
}
