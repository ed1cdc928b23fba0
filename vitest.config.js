import { defineConfig } from 'vitest/config';

/** Each has its own script, which keeps `npm test` short. */
const LONG_RUNS = {
  cli: ['test/cli/**/*.test.ts', 'test/released/command-line.test.ts'],
  contract: ['test/games/*/contract.test.ts', 'test/engine/planted-leaks.test.ts'],
  reliability: ['test/reliability/**/*.test.ts'],
  journeys: ['test/journeys/**/*.test.ts'],
  browser: ['test/browser/**/*.test.ts'],
};

/** All but the first also run on SQLite. */
const ON_POSTGRES = {
  include: [
    'test/postgres/**/*.test.ts',
    'test/store/{writes,totals}.test.ts',
    'test/{matches,community,users}/**/*.test.ts',
    'test/reliability/{races,clocks,limits}.test.ts',
    'test/journeys/{finding,leagues,private-matches}.test.ts',
  ],
  globalSetup: 'test/postgres/setup.ts',
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a two-core machine doubles the time.
    maxWorkers: '100%',
    globalSetup: 'scripts/compile-messages.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        name: 'main',
        include: ['test/**/*.test.ts'],
        exclude: [...Object.values(LONG_RUNS).flat(), 'test/postgres/**'],
      },
      ...Object.entries(LONG_RUNS).map(([name, include]) => ({ name, include })),
      { name: 'postgres', ...ON_POSTGRES },
    ].map((test) => ({ extends: true, test: { ...test, isolate: test.name === 'browser' } })),
  },
});
