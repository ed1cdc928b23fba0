import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a two-core machine doubles the time.
    maxWorkers: '100%',
    globalSetup: 'scripts/compile-messages.js',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [
            'test/browser/**',
            'test/journeys/**',
            'test/reliability/**',
            'test/games/*/contract.test.ts',
          ],
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: 'contract', include: ['test/games/*/contract.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: { name: 'reliability', include: ['test/reliability/**/*.test.ts'], isolate: false },
      },
      { extends: true, test: { name: 'journeys', include: ['test/journeys/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
