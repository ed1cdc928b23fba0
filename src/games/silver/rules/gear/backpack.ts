import type { CharacterId, Item, Weapon } from '../../pack/index.ts';
import type { Player } from '../../state.ts';
import { isWeapon } from '../traits.ts';
import type { Pack } from '../../pack/index.ts';

/** An item's place in a pack, in cells from the top left. `width` and `height` are as it lies. */
export interface Stowed {
  readonly item: Item;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** A quarter-turn from its usual way up. */
  readonly turned: boolean;
}

const areaOf = (pack: Pack, item: Item): number =>
  pack.items.get(item).size.width * pack.items.get(item).size.height;

/** A way to lay these items in the character's pack, if there is any. */
export function packLayout(pack: Pack, character: CharacterId, items: readonly Item[]): Stowed[] | undefined {
  const { width: columns, height: rows } = pack.characters.get(character).backpack;
  if (items.reduce((area, item) => area + areaOf(pack, item), 0) > columns * rows) return undefined;
  const order = items.toSorted(
    (a, b) => areaOf(pack, b) - areaOf(pack, a) || pack.items.ids.indexOf(a) - pack.items.ids.indexOf(b),
  );

  /** `filled` has a bit for each cell. */
  const place = (index: number, filled: number): Stowed[] | undefined => {
    const item = order[index];
    if (item === undefined) return [];
    const shape = pack.items.get(item).size;
    for (const turned of shape.width === shape.height ? [false] : [false, true]) {
      const [width, height] = turned ? [shape.height, shape.width] : [shape.width, shape.height];
      let footprint = 0;
      for (let row = 0; row < height; row++) footprint |= ((1 << width) - 1) << (row * columns);
      for (let y = 0; y + height <= rows; y++) {
        for (let x = 0; x + width <= columns; x++) {
          const cells = footprint << (y * columns + x);
          const rest = (cells & filled) === 0 ? place(index + 1, filled | cells) : undefined;
          if (rest) return [{ item, x, y, width, height, turned }, ...rest];
        }
      }
    }
    return undefined;
  };
  return place(0, 0);
}

export type Load = Pick<Player, 'hand' | 'pack'>;

export function gearOf({ hand, pack: packed }: Load): Item[] {
  return hand ? [hand, ...packed] : [...packed];
}

export function without<T>(items: readonly T[], item: T): T[] {
  const index = items.indexOf(item);
  return index < 0 ? [...items] : items.toSpliced(index, 1);
}

/** This gear with that weapon in hand, if the rest fits in the pack. */
export function holding(
  pack: Pack,
  character: CharacterId,
  gear: readonly Item[],
  hand: Weapon | null,
): Load | undefined {
  const packed = hand ? without(gear, hand) : [...gear];
  return packLayout(pack, character, packed) && { hand, pack: packed };
}

/** A way for the player to carry all of this gear, keeping the same weapon in hand if possible. */
export function carrying(pack: Pack, player: Player, gear: readonly Item[]): Load | undefined {
  const weapons = gear
    .filter((item) => isWeapon(pack, item))
    .sort((a, b) => Number(b === player.hand) - Number(a === player.hand));
  for (const hand of weapons.length > 0 ? weapons : [null]) {
    const load = holding(pack, player.character, gear, hand);
    if (load) return load;
  }
  return undefined;
}

export function hasRoom(pack: Pack, player: Player, item: Item): boolean {
  return carrying(pack, player, [...gearOf(player), item]) !== undefined;
}

/** Adds the item if the player can carry it, and says whether they could. */
export function stow(pack: Pack, player: Player, item: Item): boolean {
  const load = carrying(pack, player, [...gearOf(player), item]);
  Object.assign(player, load);
  return load !== undefined;
}

/** Takes away one such item, from the pack rather than the hand if there is a choice. */
export function giveUp(player: Player, item: Item): void {
  if (player.pack.includes(item)) player.pack = without(player.pack, item);
  else player.hand = null;
}
