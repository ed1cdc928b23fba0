import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

// Generating needs no schema engine, but the CLI tries to download one unless this names an existing file.
execFileSync(
  process.execPath,
  [createRequire(import.meta.url).resolve('prisma/build/index.js'), 'generate'],
  {
    stdio: 'inherit',
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  },
);
