import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a database with no games: a SQLite file, or under `npm run test:postgres` one on its server. */
export async function scratchDatabase(tables: 'made' | 'none' = 'made'): Promise<string> {
  const server = inject('postgres');
  if (!server) return join(scratchFolder(), 'club.db');
  const { createDatabase, sql } = await import('./postgres-server.ts');
  const url = await createDatabase(server.url, tables === 'made' ? server.template : undefined);
  onTestFinished(async () => void (await sql(server.url, `DROP DATABASE ${url.split('/').at(-1)} (FORCE)`)));
  return url;
}
