import { existsSync, readFileSync, statSync } from 'node:fs';
import { UsageProblem } from './problem.ts';

/** Notepad adds a byte-order mark, and PowerShell writes UTF-16, with a mark or without. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const units = bigEndian && bytes.length % 2 === 0 ? Buffer.from(bytes).swap16() : bytes;
  return new TextDecoder(bigEndian || littleEndian ? 'utf-16le' : 'utf-8').decode(units);
}

export function readTextFile(path: string, maxBytes: number): string {
  if (!existsSync(path)) throw new UsageProblem(`There is no file called ${path}. Check the name.`);
  const stats = statSync(path);
  if (!stats.isFile()) throw new UsageProblem(`${path} is not a file. Check the name.`);
  if (stats.size > maxBytes)
    throw new UsageProblem(
      `${path} is over the limit of ${maxBytes / 2 ** 20} MiB. Check that it is the right file.`,
    );
  try {
    return decode(readFileSync(path));
  } catch {
    throw new UsageProblem(`Cannot read ${path}. Check who may open it.`);
  }
}
