import type { WareId } from '../../events.ts';
import type { Item } from '../../pack/index.ts';
import type { Player, Position, Ware } from '../../state.ts';
import { handSpecialTo, holdsSpecial, specialOf } from '../special.ts';
import { carrying, gearOf, without } from './backpack.ts';
import type { Pack } from '../../pack/index.ts';

/** What two players hand each other. */
export interface Terms {
  readonly gives: readonly Ware[];
  readonly asks: readonly Ware[];
}

export function waresOf(position: Position, player: Player): Ware[] {
  return holdsSpecial(position, player.seat) ? [...gearOf(player), 'special'] : gearOf(player);
}

export function wareId(pack: Pack, position: Position, ware: Ware): WareId {
  if (ware !== 'special') return ware;
  const special = specialOf(pack, position);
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

/** Who no longer has what they would give, or could not carry what they would get. A corpse needs no room. */
export function faultOf(
  pack: Pack,
  position: Position,
  one: Player,
  other: Player,
  { gives, asks }: Terms,
): { player: Player; kind: 'gone' | 'full' } | undefined {
  for (const [player, loses, gains] of [
    [one, gives, asks],
    [other, asks, gives],
  ] as const) {
    const gear = gearAfter(position, player, loses, gains);
    if (!gear) return { player, kind: 'gone' };
    if (player.status !== 'dead' && !carrying(pack, player, gear)) return { player, kind: 'full' };
  }
  return undefined;
}

export function canSwap(pack: Pack, position: Position, one: Player, other: Player, terms: Terms): boolean {
  return faultOf(pack, position, one, other, terms) === undefined;
}

export function swap(
  pack: Pack,
  position: Position,
  one: Player,
  other: Player,
  { gives, asks }: Terms,
): void {
  const [ones, others] = [gearAfter(position, one, gives, asks), gearAfter(position, other, asks, gives)];
  for (const [player, gear = []] of [
    [one, ones],
    [other, others],
  ] as const) {
    Object.assign(player, carrying(pack, player, gear) ?? { hand: null, pack: gear });
  }
  if (gives.includes('special')) handSpecialTo(position, other.seat);
  if (asks.includes('special')) handSpecialTo(position, one.seat);
}
