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

const FOLDERS = foldersIn('src');
const GAMES = foldersIn('src/games');
const OUTSIDE = ['discord.js', 'better-sqlite3', '@prisma/client', 'node:fs'];

const MAY_IMPORT: Record<string, { folders: string[]; outside: string[] }> = {
  language: { folders: [], outside: ['node:fs'] },
  engine: { folders: ['language'], outside: [] },
  packs: { folders: ['engine', 'language'], outside: ['node:fs'] },
  contract: { folders: ['engine', 'language'], outside: ['node:fs'] },
  grid: { folders: [], outside: [] },
  games: { folders: ['engine', 'grid', 'render'], outside: [] },
  render: { folders: ['grid'], outside: ['node:fs'] },
  health: { folders: ['language', 'store'], outside: ['node:fs'] },
  store: { folders: [], outside: ['better-sqlite3', '@prisma/client', 'node:fs'] },
  workers: { folders: ['engine', 'language', 'render'], outside: ['node:fs'] },
  users: { folders: ['engine', 'language', 'store'], outside: ['node:fs'] },
  matches: {
    folders: ['engine', 'health', 'language', 'packs', 'store', 'users', 'workers'],
    outside: ['node:fs'],
  },
  community: { folders: ['engine', 'language', 'matches', 'packs', 'store', 'users'], outside: ['node:fs'] },
  ui: { folders: ['community', 'engine', 'language', 'matches'], outside: [] },
  discord: {
    folders: ['community', 'engine', 'health', 'language', 'matches', 'ui', 'workers'],
    outside: ['discord.js', 'node:fs'],
  },
  sandbox: { folders: [], outside: ['node:fs'] },
};

test.each(FOLDERS.filter((folder) => folder !== 'cli'))('%s imports one way only', async (folder) => {
  const others = FOLDERS.filter((other) => other !== folder);
  expect({
    folders: await allowed(folder, others, (other) => `../${other}/index.ts`),
    outside: await allowed(folder, [...OUTSIDE, '../main.ts', '../app.ts']),
  }).toEqual(MAY_IMPORT[folder]);
});

test.each([
  ['.', './'],
  ['cli', '../'],
  ['ui/panel', '../../'],
  ['discord/commands', '../../'],
])('from %s, matches has one door', async (folder, root) => {
  const files = ['index.ts', 'services.ts', 'model/match.ts', 'views/index.ts'];
  expect(await allowed(folder, files, (file) => `${root}matches/${file}`)).toEqual(['index.ts']);
});

test.each(GAMES)('%s imports no other game, and no more than games may', async (game) => {
  const folder = `games/${game}/rules`;
  expect(await allowed(folder, GAMES, (other) => `../../${other}/index.ts`)).toEqual([game]);
  const others = FOLDERS.filter((other) => other !== 'games');
  expect(await allowed(folder, others, (other) => `../../../${other}/index.ts`)).toEqual(
    MAY_IMPORT.games.folders,
  );
});
