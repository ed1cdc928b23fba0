import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

export function postgresProgram(name: string): string {
  const [newest] = readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a));
  return join(DEBIAN, newest, 'bin', name);
}

/** PostgreSQL will not run as root. */
function ownerOf(folder: string): { uid?: number; gid?: number } {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function sql<Row = Record<string, unknown>>(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(text, values)).rows as Row[];
  } finally {
    await client.end();
  }
}

let made = 0;

/** Gives the address of a new database, as a user who owns it and has no other rights. */
export async function createDatabase(serverUrl: string, template = 'template0'): Promise<string> {
  const name = `test_${process.pid}_${made++}`;
  await sql(serverUrl, `CREATE DATABASE ${name} OWNER bot TEMPLATE ${template}`);
  return `postgresql://bot:open-sesame@${new URL(serverUrl).host}/${name}`;
}

/** A throwaway server on loopback, from Debian's `postgresql` package. `settings` are as in postgresql.conf. */
export async function startPostgres(settings: readonly string[] = []) {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-postgres-'));
  const as = { cwd, ...ownerOf(cwd) };
  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  const init = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync'];
  await promisify(execFile)(postgresProgram('initdb'), init, as);
  const options = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  let running: { pid: number; exited: Promise<unknown>; kill: (signal: NodeJS.Signals) => unknown };
  const abandon = () => running.kill('SIGQUIT');
  process.on('exit', abandon);

  async function start() {
    const args = ['-D', 'data', ...options.map((option) => `--${option}`)];
    const child = spawn(postgresProgram('postgres'), args, { ...as, stdio: 'ignore' });
    running = { pid: child.pid, exited: once(child, 'exit'), kill: (signal) => child.kill(signal) };
    while (!(await sql(url, 'SELECT 1').catch(() => undefined))) {
      if (child.exitCode !== null) throw new Error(`PostgreSQL exited with ${child.exitCode}`);
      await sleep(50);
    }
  }

  /** After a crash, the next start recovers from the log. */
  async function stop(how: 'shutdown' | 'crash') {
    running.kill(how === 'crash' ? 'SIGQUIT' : 'SIGINT');
    await running.exited;
  }

  await start();
  await sql(url, `CREATE USER bot PASSWORD 'open-sesame'`);
  return {
    url,
    pid: () => running.pid,
    start,
    stop,
    async remove() {
      await stop('crash');
      process.off('exit', abandon);
      rmSync(cwd, { recursive: true });
    },
  };
}

export type PostgresServer = Awaited<ReturnType<typeof startPostgres>>;
