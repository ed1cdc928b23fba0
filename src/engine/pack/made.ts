import { LRUCache } from 'lru-cache';
import type { Game } from '../game.ts';
import type { SealedPack } from './ruleset.ts';
import { gameFrom } from './sealing.ts';

/** Making a game works out its grids and tables, which is too slow to do for each move. */
const made = new LRUCache<string, Game>({ max: 32 });

/** The same game with the pack of this hash, if that is at hand. */
export function madeWith(game: Game, hash: string): Game | undefined {
  if (game.pack?.sealed.hash === hash) return game;
  const known = made.get(hash);
  return known?.id === game.id ? known : undefined;
}

/** The same game with another pack. Throws if it is not a pack of that game. */
export function withPack(game: Game, sealed: SealedPack): Game {
  if (!game.pack) throw new Error(`${game.id} takes no packs`);
  const other = madeWith(game, sealed.hash) ?? gameFrom(game.pack.ruleset, sealed);
  if (other !== game) made.set(sealed.hash, other);
  return other;
}
