import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Figure } from './figures.ts';

/** Runs silver.ts, which is a program of its own, and makes a row of each line that it prints. */
export async function silver({ quick }: { quick: boolean }): Promise<Figure[]> {
  const program = fileURLToPath(new URL('silver.ts', import.meta.url));
  const printed = execFileSync(process.execPath, [...process.execArgv, program, quick ? '2' : '20'], {
    encoding: 'utf8',
  });
  return printed
    .trim()
    .split('\n')
    .map((figure) => ({ what: '`bench/silver.ts`', figure }));
}
