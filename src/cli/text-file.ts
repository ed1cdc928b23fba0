import { existsSync, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UsageProblem } from './problem.ts';

/** Reads UTF-8, unless a byte-order mark names another encoding. */
export function readTextFile(path: string, maxBytes: number): string {
  if (!existsSync(path)) throw new UsageProblem(`There is no file called ${path}. Check the name.`);
  const stats = statSync(path);
  if (!stats.isFile()) throw new UsageProblem(`${path} is not a file. Check the name.`);
  if (stats.size > maxBytes)
    throw new UsageProblem(
      `${path} is over the limit of ${maxBytes / 2 ** 20} MiB. Check that it is the right file.`,
    );
  try {
    return legacyHookDecode(readFileSync(path), 'utf-8');
  } catch {
    throw new UsageProblem(`Cannot read ${path}. Check who may open it.`);
  }
}
