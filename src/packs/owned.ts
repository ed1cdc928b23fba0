import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Ruleset } from '../engine/index.ts';
import { builtInComponents, builtInFolder } from './built-in.ts';
import { readPack, type Reading } from './reading/index.ts';

function locate(id: string, from: string): string | undefined {
  const wanted = id.toLowerCase();
  const parent = dirname(resolve(from));
  const beside = (): string | undefined => readdirSync(parent).find((name) => name.toLowerCase() === wanted);
  const name = builtInFolder(wanted) ?? beside();
  return name && resolve(join(from, '..'), name);
}

/** Reads a pack that an owner wrote, with every check. It may extend a built-in pack, or one beside it. */
export function readOwnedPack(rulesets: readonly Ruleset[], path: string): Reading {
  return readPack(resolve(path), { rulesets, locate, model: builtInComponents });
}
