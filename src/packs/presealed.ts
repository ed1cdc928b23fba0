import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SealedPack } from '../engine/pack/ruleset.ts';
import { hashOf } from '../engine/pack/sealing.ts';

/**
 * Reading the built-in packs' YAML would add most of a second to the start of every thread, so the build keeps what
 * it read. The copy is named after the files that it came from, and so is passed over once any of them is edited.
 */
function copyOf(packs: string, id: string): string {
  const files = readdirSync(join(packs, id), { withFileTypes: true }).filter((entry) => entry.isFile());
  const source = files.map(({ name }) => [name, readFileSync(join(packs, id, name), 'utf8')]).sort();
  return fileURLToPath(new URL(`sealed/${hashOf(JSON.stringify(source))}.json`, import.meta.url));
}

export function presealed(packs: string, id: string): SealedPack | undefined {
  const path = copyOf(packs, id);
  if (!existsSync(path)) return undefined;
  const json = readFileSync(path, 'utf8');
  return { hash: hashOf(json), json, pictures: {} };
}

export function preseal(packs: string, id: string, { json }: SealedPack): void {
  const path = copyOf(packs, id);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, json);
}
