import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageProblem } from '../problem.ts';

/** Makes the folder if need be, and gives the path of each file. */
export function writeFiles(folder: string, files: ReadonlyMap<string, Uint8Array>): string[] {
  return [...files].map(([file, bytes]) => {
    const path = join(folder, file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    } catch (cause) {
      throw new UsageProblem(`${path} cannot be written. Give a folder that you may write to.`, { cause });
    }
    return path;
  });
}
