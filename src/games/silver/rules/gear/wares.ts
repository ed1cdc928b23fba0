import type { Item } from '../../components/items.ts';
import type { WareId } from '../../events.ts';
import type { Player, Position, Ware } from '../../state.ts';
import { handSpecialTo, holdsSpecial, specialOf } from '../special.ts';
import { carrying, gearOf, without } from './backpack.ts';

/** What two players hand each other. */
export interface Terms {
  readonly gives: readonly Ware[];
  readonly asks: readonly Ware[];
}

export function waresOf(position: Position, player: Player): Ware[] {
  return holdsSpecial(position, player.seat) ? [...gearOf(player), 'special'] : gearOf(player);
}

export function wareId(position: Position, ware: Ware): WareId {
  if (ware !== 'special') return ware;
  const special = specialOf(position);
  if (!special) throw new RangeError(`The ${position.mission} mission has no Special token`);
  return special.id;
}

export function waresLeft(position: Position, player: Player, parted: readonly Ware[]): Ware[] {
  return parted.reduce(without, waresOf(position, player));
}

function gearAfter(
  position: Position,
  player: Player,
  loses: readonly Ware[],
  gains: readonly Ware[],
): Item[] | undefined {
  const kept = waresLeft(position, player, loses);
  if (kept.length + loses.length !== waresOf(position, player).length) return undefined;
  return [...kept, ...gains].filter((ware) => ware !== 'special');
}

/** Whether each still has what they would give, and could carry what they would get. A corpse needs no room. */
export function canSwap(position: Position, one: Player, other: Player, { gives, asks }: Terms): boolean {
  const manages = (player: Player, gear: Item[] | undefined): boolean =>
    gear !== undefined && (player.status === 'dead' || carrying(player, gear) !== undefined);
  return (
    manages(one, gearAfter(position, one, gives, asks)) &&
    manages(other, gearAfter(position, other, asks, gives))
  );
}

export function swap(position: Position, one: Player, other: Player, { gives, asks }: Terms): void {
  const [ones, others] = [gearAfter(position, one, gives, asks), gearAfter(position, other, asks, gives)];
  for (const [player, gear = []] of [
    [one, ones],
    [other, others],
  ] as const) {
    Object.assign(player, carrying(player, gear) ?? { hand: null, pack: gear });
  }
  if (gives.includes('special')) handSpecialTo(position, other.seat);
  if (asks.includes('special')) handSpecialTo(position, one.seat);
}
