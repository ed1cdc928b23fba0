import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from './support/process.ts';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

const foldersIn = (path: string) =>
  readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** Which of these a file in this folder of src may import. */
async function allowed(folder: string, imports: readonly string[], pathOf = (name: string) => name) {
  const code = imports.map((name) => `import '${pathOf(name)}';`).join('\n');
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, 'src', folder, 'sample.ts') });
  expect(messages.filter(({ ruleId }) => ruleId !== 'no-restricted-imports')).toEqual([]);
  return imports.filter((_, index) => !messages.some(({ line }) => line === index + 1));
}

const ROOMS = foldersIn('src');
const GAMES = foldersIn('src/games');
const OUTSIDE = ['discord.js', 'better-sqlite3', '@prisma/client', 'node:fs'];

const MAY_IMPORT: Record<string, { rooms: string[]; outside: string[] }> = {
  engine: { rooms: [], outside: [] },
  grid: { rooms: [], outside: [] },
  games: { rooms: ['engine', 'grid', 'render'], outside: [] },
  render: { rooms: ['grid'], outside: ['node:fs'] },
  store: { rooms: [], outside: ['better-sqlite3', '@prisma/client', 'node:fs'] },
  studio: { rooms: ['engine', 'render'], outside: ['node:fs'] },
  tables: { rooms: ['engine', 'store', 'studio'], outside: ['node:fs'] },
  discord: { rooms: ['engine', 'studio', 'tables'], outside: ['discord.js', 'node:fs'] },
  sandbox: { rooms: [], outside: ['node:fs'] },
};

test.each(ROOMS.filter((room) => room !== 'cli'))('%s imports one way only', async (room) => {
  const others = ROOMS.filter((other) => other !== room);
  expect({
    rooms: await allowed(room, others, (other) => `../${other}/index.ts`),
    outside: await allowed(room, [...OUTSIDE, '../main.ts']),
  }).toEqual(MAY_IMPORT[room]);
});

test.each(GAMES)('%s imports no other game, and no more than games may', async (game) => {
  const folder = `games/${game}/rules`;
  expect(await allowed(folder, GAMES, (other) => `../../${other}/index.ts`)).toEqual([game]);
  const rooms = ROOMS.filter((room) => room !== 'games');
  expect(await allowed(folder, rooms, (room) => `../../../${room}/index.ts`)).toEqual(MAY_IMPORT.games.rooms);
});
