import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Figure } from './figures.ts';

/** Runs silver.ts, which is a program of its own, and makes a row of the time that it prints. */
export async function silver({ quick }: { quick: boolean }): Promise<Figure[]> {
  const program = fileURLToPath(new URL('silver.ts', import.meta.url));
  const printed = execFileSync(process.execPath, [...process.execArgv, program, quick ? '2' : '10'], {
    encoding: 'utf8',
  });
  const median = Number(/zombie phase: ([\d.]+) ms/.exec(printed)?.[1]);
  return [
    {
      what: 'A move with its zombie phase, `silver`',
      figure: `${median} ms`,
      target: 'under 5 ms',
      met: median < 5,
    },
  ];
}
