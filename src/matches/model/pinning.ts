import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import { madeWith, withPack } from '../../engine/pack/made.ts';
import type { SealedPack } from '../../engine/pack/ruleset.ts';
import { hashOf } from '../../engine/pack/sealing.ts';
import { builtInPack, editionsOf, firstEdition } from '../../packs/index.ts';
import type { MatchRow } from '../../store/matches.ts';
import { packByHash, type PackRow } from '../../store/packs.ts';
import type { Services } from '../services.ts';
import { parsed } from './json.ts';
import type { Match } from './match.ts';

export type Pin = Pick<MatchRow, 'game' | 'pack'>;

const picturesSchema = z.record(z.string(), z.string());

export function packRow({ hash, json, pictures }: SealedPack): PackRow {
  return { hash, json, pictures: JSON.stringify(pictures) };
}

export function sealedFrom(stored: PackRow | null, hash: string): SealedPack {
  if (!stored || hashOf(stored.json) !== hash) throw new Error(`Pack ${hash} is missing or damaged`);
  return { hash, json: stored.json, pictures: picturesSchema.parse(parsed(stored.pictures, `Pack ${hash}`)) };
}

/** The game as it was played before there were packs. */
export function withFirstEdition(game: Game): Game {
  return game.pack ? withPack(game, builtInPack(game.pack.ruleset, firstEdition(game.id))) : game;
}

/** Nothing if the game is not installed or its pack will not load. Such a match can still be listed and ended. */
export function pinnedGame(games: readonly Game[], pin: Pin, stored: PackRow | null): Game | undefined {
  const game = games.find(({ id }) => id === pin.game);
  if (!game?.pack) return game;
  if (pin.pack === null) return withFirstEdition(game);
  try {
    return madeWith(game, pin.pack) ?? withPack(game, sealedFrom(stored, pin.pack));
  } catch {
    return undefined;
  }
}

/** What `pinnedGame` needs, which takes a read only if the game is not at hand. */
export async function storedPack({ db, games }: Services, pin: Pin): Promise<PackRow | null> {
  const game = games.find(({ id }) => id === pin.game);
  return game && pin.pack !== null && !madeWith(game, pin.pack) ? packByHash(db, pin.pack) : null;
}

export function packIdOf({ game, options }: Pick<Match, 'game' | 'options'>): string {
  return options.pack ?? firstEdition(game.id);
}

export function hasOwnersPack(match: Pick<Match, 'game' | 'options'>): boolean {
  return match.game.pack !== undefined && !editionsOf(match.game.id).includes(packIdOf(match));
}

export function pin(match: Match, id: string, sealed: SealedPack): void {
  match.game = withPack(match.game, sealed);
  match.pack = sealed.hash;
  match.options.pack = id;
}
