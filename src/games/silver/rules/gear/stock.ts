import type { Item } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { isFirearm } from '../traits.ts';
import type { Pack } from '../../pack/index.ts';

export function stockLeft({ stock }: Position, item: Item): number {
  return stock[item] ?? 0;
}

/** A negative count takes from the stock. */
export function restock(position: Position, item: Item, count = 1): void {
  position.stock[item] = stockLeft(position, item) + count;
}

/** A firearm that has run out is found as one ammo instead; anything else is simply not there. */
export function takeFromStock(pack: Pack, position: Position, items: readonly Item[]): Item[] {
  return items.flatMap((wanted) => {
    const item = stockLeft(position, wanted) <= 0 && isFirearm(pack, wanted) ? pack.ammo : wanted;
    if (stockLeft(position, item) <= 0) return [];
    restock(position, item, -1);
    return [item];
  });
}
