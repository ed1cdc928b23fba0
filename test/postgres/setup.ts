import type { TestProject } from 'vitest/node';
import { PostgresDatabase, serverAt } from '../../src/store/postgres/index.ts';
import { createDatabase, startPostgres } from '../support/postgres-server.ts';

/** One server for the whole run, with a migrated database for each test to copy. */
export default async function setup(project: TestProject) {
  // Its time zone is far from UTC, so that nothing can lean on it.
  const server = await startPostgres(['timezone=Pacific/Auckland', 'shared_buffers=32MB']);
  const template = await createDatabase(server.url);
  await (await PostgresDatabase.open(serverAt(template))).close();
  project.provide('postgres', { url: server.url, template: new URL(template).pathname.slice(1) });
  return () => server.remove();
}
