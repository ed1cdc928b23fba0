import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { counted, type Game, type Ruleset } from '../engine/index.ts';
import { gameFrom } from '../engine/pack/sealing.ts';
import { builtInFolder, faultLine, readOwnedPack, type Fault, type SoundPack } from '../packs/index.ts';
import { UsageProblem } from './problem.ts';

export function gameCalled(games: readonly Game[], id: string): Game {
  const game = games.find((known) => known.id === id.toLowerCase());
  if (game) return game;
  throw new UsageProblem(
    `There is no game "${id}". Choose from: ${games.map((known) => known.id).join(', ')}.`,
  );
}

export function faultyPack(
  faults: readonly Fault[],
  upshot = 'The bot would leave this pack out.',
): UsageProblem {
  const lines = faults.map(({ place, message }) => {
    const near = relative('', place.folder) || '.';
    return faultLine({ place: { ...place, folder: near.startsWith('..') ? place.folder : near }, message });
  });
  return new UsageProblem([...lines, `${counted(faults.length, 'fault')}. ${upshot}`].join('\n'));
}

/** From a folder, or from the id of a built-in pack. */
export function soundPack(games: readonly Game[], folder: string): SoundPack {
  const rulesets: Ruleset[] = games.flatMap(({ pack }) => pack?.ruleset ?? []);
  const path = existsSync(folder) ? folder : (builtInFolder(folder.toLowerCase()) ?? folder);
  const { pack, faults } = readOwnedPack(rulesets, path);
  if (!pack) throw faultyPack(faults);
  return pack;
}

export function gameWithPack(games: readonly Game[], folder: string): Game {
  const { ruleset, sealed } = soundPack(games, folder);
  return gameFrom(ruleset, sealed);
}
