import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listGames } from '../../src/cli/games.ts';
import { games } from '../../src/games/index.ts';
import { migrate } from '../../src/store/sqlite/migrations.ts';
import { scratchPath } from '../store/sample-store.ts';

test("no game of the release's is called damaged, before its upgrade or after", async () => {
  const path = scratchPath();
  copyFileSync(new URL('../fixtures/0.1.0.db', import.meta.url), path);
  const before = await listGames(path, games);
  await migrate(path, 0);
  expect(before).toMatch(/ running$/m);
  expect(before + (await listGames(path, games))).not.toContain('damaged');
});
