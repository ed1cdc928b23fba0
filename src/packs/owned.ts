import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Ruleset } from '../engine/index.ts';
import { builtInComponents, builtInFolder } from './built-in.ts';
import { readPack, type Reading } from './reading/index.ts';
import type { Fault } from './fault.ts';

function locate(id: string, from: string): string | undefined {
  const wanted = id.toLowerCase();
  const parent = dirname(resolve(from));
  const beside = (): string | undefined => readdirSync(parent).find((name) => name.toLowerCase() === wanted);
  const name = builtInFolder(wanted) ?? beside();
  return name && resolve(join(from, '..'), name);
}

/** A built-in pack is not the owner's to edit, so a fault in what they took from one is put to them in their own. */
function asOwners(fault: Fault, folder: string): Fault {
  const { file, line } = fault.place;
  const id = basename(fault.place.folder);
  if (fault.place.folder !== builtInFolder(id) || folder === fault.place.folder) return fault;
  const origin = `This is inherited from ${id} (${file}${line ? `, line ${line}` : ''})`;
  const message = `${fault.message} ${origin}: give that key a new value in your pack, or mark its card !remove.`;
  return { place: { folder, file: 'pack.yaml' }, message };
}

/** Reads a pack that an owner wrote, with every check. It may extend a built-in pack, or one beside it. */
export function readOwnedPack(rulesets: readonly Ruleset[], path: string): Reading {
  const folder = resolve(path);
  const reading = readPack(folder, { rulesets, locate, model: builtInComponents });
  return { ...reading, faults: reading.faults.map((fault) => asOwners(fault, folder)) };
}
