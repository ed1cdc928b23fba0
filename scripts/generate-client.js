import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const SCHEMA = 'prisma/schema.prisma';
const FOR_POSTGRES = 'prisma/postgresql/schema.prisma';

// Prisma fixes one provider for each schema, so the second is made from the first.
mkdirSync('prisma/postgresql', { recursive: true });
writeFileSync(
  FOR_POSTGRES,
  readFileSync(SCHEMA, 'utf8')
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('"../src/store/generated"', '"../../src/store/generated/postgresql"'),
);

// Making the outer client would leave half of the inner one, which Prisma then refuses to write over.
rmSync('src/store/generated', { recursive: true, force: true });

for (const schema of [SCHEMA, FOR_POSTGRES])
  execFileSync(
    process.execPath,
    [createRequire(import.meta.url).resolve('prisma/build/index.js'), 'generate', '--schema', schema],
    {
      stdio: 'inherit',
      // Generating needs no schema engine, but the CLI tries to download one unless this names an existing file.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
    },
  );
