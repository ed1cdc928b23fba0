import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { startSandbox, type Sandbox, type SandboxOptions } from '../../src/sandbox/index.ts';
import { scratchFolder } from '../support/club.ts';
import { launch, type Launch } from '../support/process.ts';

/** Starts `deadletter`, which is killed when the test ends. */
export function start(args: readonly string[], { env, cwd = scratchFolder(), stderr }: Partial<Launch> = {}) {
  const running = launch(args, { cwd, env: { WORKER_THREADS: '0', ...env }, stderr });
  onTestFinished(async () => void (await running.kill()));
  return running;
}

export function run(...how: Parameters<typeof start>) {
  return start(...how).exited;
}

export async function standIn(options: SandboxOptions = {}) {
  const sandbox = await startSandbox({ deadlineMs: 20_000, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

export function liveOn({ token, apiUrl }: Pick<Sandbox, 'token' | 'apiUrl'>) {
  return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl };
}

/** Holds a port on loopback until the test ends. */
export async function serve(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}
