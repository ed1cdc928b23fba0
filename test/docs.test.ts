import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandReference, REFERENCE } from '../scripts/command-reference.ts';
import { commandsFor } from '../src/discord/commands/index.ts';
import { games } from '../src/games/index.ts';
import { ROOT } from './support/process.ts';

const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('the command reference is up to date (`npm run docs`)', async () => {
  const reference = readFileSync(REFERENCE, 'utf8');
  // A game that someone adds to their own copy need not be in the manual.
  const listed = games.filter(({ id }) => reference.includes(`\`/${id} `));
  expect(listed.map(({ id }) => id)).toEqual(expect.arrayContaining(['hide', 'silver', 'zeds', 'plague']));
  expect(reference).toBe(await commandReference(listed));
});

test.each(pages)('every link in %s leads to a file', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('"Adding a game" quotes the example game as it stands', () => {
  const flat = (code) => code.replace(/\s+/g, ' ').trim();
  const source = flat(read('test/support/last-door/game.ts') + read('test/engine/contract.test.ts'));
  const quotes = [...read('docs/adding-a-game.md').matchAll(/```ts\n([^]*?)```/g)].map(([, code]) =>
    flat(code),
  );
  expect(quotes.length).toBeGreaterThan(3);
  expect(quotes.filter((quote) => !source.includes(quote))).toEqual([]);
});

test('the command reference leaves no command out', async () => {
  const reference = await commandReference(games);
  const missing = commandsFor(games).filter(({ path }) => !RegExp(`\`/${path}[ \`]`).test(reference));
  expect(missing.map(({ path }) => path)).toEqual([]);
});
