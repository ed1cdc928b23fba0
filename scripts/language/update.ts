import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, RECORD_FILE, type Comparison } from './compare.ts';
import type { Entry } from './entries.ts';

/** Each missing entry goes at the end of its file in English, as a comment, ready to be typed over. */
function addStubs(folder: string, missing: readonly Entry[]) {
  for (const { file, source } of missing) {
    const path = join(folder, file);
    const stub = source.replace(/^/gm, '# ').replace(/ +$/gm, '');
    if (!existsSync(path) || !readFileSync(path, 'utf8').replaceAll('\r', '').includes(stub))
      appendFileSync(path, `\n${stub}\n`);
  }
}

function byFile(catalogue: string, what: string, entries: readonly Entry[]): string[] {
  return [...new Set(entries.map(({ file }) => file))].map((file) => {
    const ids = entries.filter((entry) => entry.file === file).map(({ id }) => id);
    return `${catalogue}/${file}: ${ids.length} ${what}: ${ids.slice(0, 8).join(', ')}${ids.length > 8 ? ', …' : ''}`;
  });
}

export function reportOf(catalogue: string, { missing, outdated, faults }: Comparison): string[] {
  return [
    ...byFile(catalogue, 'missing', missing),
    ...outdated.map(
      ({ file, id, source }) =>
        `${catalogue}/${file}: ${id} is outdated. The English is:\n${source.replace(/^/gm, '    ')}`,
    ),
    ...faults.map(({ file, line, problem }) => `${catalogue}/${file}:${line}: ${problem}`),
  ];
}

/** Brings one catalogue's folder up to date with the English, and says what is left to do in it. */
export function update(folder: string, originals: readonly Entry[], accept?: boolean): Comparison {
  mkdirSync(folder, { recursive: true });
  const comparison = compare(folder, originals, accept);
  // An entry that does not parse is there all the same.
  if (comparison.faults.length === 0) addStubs(folder, comparison.missing);
  if (Object.keys(comparison.record).length > 0)
    writeFileSync(join(folder, RECORD_FILE), `${JSON.stringify(comparison.record, null, 2)}\n`);
  return comparison;
}
