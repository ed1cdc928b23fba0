import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Game, Ruleset } from '../engine/index.ts';
import type { GamePack, SealedPack } from '../engine/pack/ruleset.ts';
import { gameFrom, unseal } from '../engine/pack/sealing.ts';
import { faultLine } from './fault.ts';
import { readPack } from './reading/index.ts';
import { preseal, presealed } from './presealed.ts';

const FOLDER = fileURLToPath(new URL('../../assets/packs', import.meta.url));

/** Each is a game's id and an edition, as in `silver-1`, or is a lesson's, as in `silver-lesson-1`. A released edition never changes. */
const IDS = readdirSync(FOLDER)
  .filter((name) => /-\d+$/.test(name))
  .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));

const sealed = new Map<string, SealedPack>();

/** Its editions and its lessons. */
export function builtInIds(game: string): string[] {
  return IDS.filter((id) => id.startsWith(`${game}-`));
}

/** Newest first. */
export function editionsOf(game: string): string[] {
  return IDS.filter((id) => id.replace(/-\d+$/, '') === game);
}

export const newestEdition = (game: string): string => editionsOf(game)[0] ?? firstEdition(game);

/** The components of release 0.1.0, whose saves and exports name no pack. */
export const firstEdition = (game: string): string => `${game}-1`;

export function builtInFolder(id: string): string | undefined {
  return IDS.includes(id) ? join(FOLDER, id) : undefined;
}

function read(ruleset: Ruleset, id: string): SealedPack {
  const { pack, faults } = readPack(join(FOLDER, id), { rulesets: [ruleset], locate: builtInFolder });
  if (!pack) throw new Error(`The built-in pack ${id} is damaged:\n${faults.map(faultLine).join('\n')}`);
  return pack.sealed;
}

export function builtInPack(ruleset: Ruleset, id = newestEdition(ruleset.id)): SealedPack {
  const pack = sealed.get(id) ?? presealed(FOLDER, id) ?? read(ruleset, id);
  sealed.set(id, pack);
  return pack;
}

/** For the build to call. */
export function presealBuiltIn(rulesets: readonly Ruleset[]): void {
  for (const ruleset of rulesets)
    for (const id of builtInIds(ruleset.id)) preseal(FOLDER, id, builtInPack(ruleset, id));
}

export function builtInComponents<Components>(ruleset: Ruleset<Components>, id?: string): Components {
  return unseal(ruleset, builtInPack(ruleset, id)).components;
}

export function builtIn<Components, Made extends Game>(
  ruleset: Ruleset<Components, Made>,
  id?: string,
): Made & { pack: GamePack } {
  return gameFrom(ruleset, builtInPack(ruleset, id));
}
