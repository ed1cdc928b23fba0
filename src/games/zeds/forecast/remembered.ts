import { LRUCache } from 'lru-cache';
import type { Pack } from '../pack/index.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';

/** For each pack: about as many games as are being played at one moment on a busy bot. */
const POSITIONS = 64;

/**
 * Works something out once for each position. Every move on a panel asks with the same view, and then the post, the
 * next player's panel and the check of their move each ask with a view of their own.
 */
export function remembered<Result extends object>(
  workOut: (pack: Pack, position: Position) => Result,
): (pack: Pack, view: View) => Result {
  const byView = new WeakMap<View, Result>();
  const byPack = new WeakMap<Pack, LRUCache<string, Result>>();
  function recall(pack: Pack, position: Position): Result {
    const known = byPack.get(pack) ?? new LRUCache({ max: POSITIONS });
    const key = JSON.stringify(position);
    const result = known.get(key) ?? workOut(pack, position);
    byPack.set(pack, known.set(key, result));
    return result;
  }
  return (pack, view) => {
    const result = byView.get(view) ?? recall(pack, view.position);
    byView.set(view, result);
    return result;
  };
}
