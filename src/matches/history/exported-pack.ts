import { word, type Game } from '../../engine/index.ts';
import { madeWith } from '../../engine/pack/made.ts';
import { gameFrom, hashOf, seal, unseal } from '../../engine/pack/sealing.ts';
import { builtInPack, editionsOf, PACK_LIMIT } from '../../packs/index.ts';
import { withFirstEdition } from '../model/pinning.ts';
import { MAX_DEPTH, measureJson } from './bounded-json.ts';

export interface ExportedGame {
  readonly game: Game;
  /** For a pack that is not one of ours: what to hold against the game's opening post. */
  readonly note?: string;
}

/** The game that an export was played with, or nothing if its pack is not one that a bot would have played. */
export function exportedGame(game: Game, json: string | undefined): ExportedGame | undefined {
  if (json === undefined) return { game: withFirstEdition(game) };
  const ruleset = game.pack?.ruleset;
  if (!ruleset || json.length > PACK_LIMIT.sealedBytes || measureJson(json).depth > MAX_DEPTH)
    return undefined;
  try {
    const content = unseal(ruleset, { json });
    if (ruleset.faults(content.components).length > 0) return undefined;
    const sealed = seal(content);
    const ours = editionsOf(game.id).some((id) => builtInPack(ruleset, id).hash === sealed.hash);
    const note = `It was played with the pack "${word(content.name)}", and should also show: ${hashOf(json)}`;
    return { game: madeWith(game, sealed.hash) ?? gameFrom(ruleset, sealed), note: ours ? undefined : note };
  } catch {
    return undefined;
  }
}
