import { bestOf, listOf, type Seat } from '../../../../engine/index.ts';
import { isWeapon, ITEMS, type Item, type Weapon } from '../../components/items.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { isFoe, targetsOf } from '../combat/attack.ts';
import { carrying, gearOf, giveUp, holding, without, type Load } from './backpack.ts';
import { ownFigure, playerOf } from '../figures.ts';
import { packFinds } from './looting.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, type Rule } from '../stamina.ts';
import { armsOf, armsText, hitChance } from '../combat/weapons.ts';

/** Gear may be sorted at any time, in or out of turn. */
function organiser(position: Position, seat: Seat): Player | undefined {
  const player = position.players[seat];
  return player?.status === 'living' ? player : undefined;
}

function findsOf({ question }: Position, seat: Seat): readonly Item[] {
  return question?.kind === 'pack' && question.seat === seat ? question.found : [];
}

function gearRefusal(view: View, ownReason: (player: Player) => string): string {
  const player = ownFigure(view);
  return player?.status === 'living' ? ownReason(player) : 'Only a living player in the city can use gear.';
}

function gearList(player: Player): string {
  return `You have ${listOf([...new Set(gearOf(player))].map((item) => `\`${item}\``)) || 'nothing'}.`;
}

/** The weapon that does best against what is in its range now, or else the surest. It may be the one held. */
export function bestWeapon(position: Position, player: Player): Weapon | null {
  const gear = gearOf(player);
  const usable = gear.filter(isWeapon).filter((weapon) => holding(player.character, gear, weapon));
  if (usable.length < 2) return usable[0] ?? null;
  const worth = (weapon: Weapon): number => {
    const arms = armsOf(player, weapon);
    const hasTarget = targetsOf(position, player, arms.range).some((aim) => isFoe(position, player, aim));
    return Number(hasTarget) + hitChance(arms) - arms.dry / 100;
  };
  return bestOf(usable, worth) ?? null;
}

export const equip: Rule<Load> = {
  name: 'equip',
  title: 'Gear',
  summary: 'Take another weapon in hand. Free, at any time',
  parameters: [{ name: 'weapon', summary: 'A weapon in your pack, or fists' }],
  choices({ position }, seat) {
    const player = organiser(position, seat);
    if (!player) return [];
    return [...new Set(player.pack.filter(isWeapon)), null]
      .filter((weapon) => weapon !== player.hand)
      .flatMap((weapon) => holding(player.character, gearOf(player), weapon) ?? []);
  },
  argsOf: ({ hand }) => [hand ?? 'fists'],
  offer(view, { hand }) {
    const player = ownFigure(view);
    const label = hand ? `Hold the ${hand}` : 'Use your fists';
    if (!player) return { label };
    const arms = armsOf(player, hand);
    const fighting =
      actor(view.position, player.seat, 1) !== undefined &&
      targetsOf(view.position, player, arms.range).some((aim) => isFoe(view.position, player, aim));
    return {
      label,
      listed: hand === null,
      detail: hand && arms.weapon === 'fists' ? 'Free. You have no ammo for it' : `Free. ${armsText(arms)}`,
      ...rankIf(fighting && hand !== null && hand === bestWeapon(view.position, player), RANK.equip),
    };
  },
  apply({ position }, seat, load, referee) {
    Object.assign(playerOf(position, seat), load);
    referee.tell({ kind: 'equipped', seat, weapon: load.hand });
  },
  refuse: (view, [word = '']) =>
    gearRefusal(view, (player) => {
      if (word === (player.hand ?? 'fists')) return 'That is what you are using already.';
      return word === 'fists' || (isWeapon(word) && player.pack.includes(word))
        ? `Your pack has no room for the ${player.hand ?? 'weapon'} in your hand. Drop something first.`
        : `Name a weapon in your pack, or \`fists\`. ${gearList(player)}`;
    }),
};

export const drop: Rule<Item> = {
  name: 'drop',
  title: 'Gear',
  summary: 'Throw an item away for good. Free, at any time',
  parameters: [{ name: 'item', summary: 'Something that you carry or have just found' }],
  choices({ position }, seat) {
    const player = organiser(position, seat);
    return player ? [...new Set([...findsOf(position, seat), ...gearOf(player)])] : [];
  },
  argsOf: (item) => [item],
  offer(view, item) {
    const player = ownFigure(view);
    const finds = player ? findsOf(view.position, player.seat) : [];
    const [find] = finds;
    if (finds.includes(item)) return { label: `Leave the ${item}`, detail: 'It is lost for good', rank: 0 };
    if (!player || !find)
      return { label: `Drop ${ITEMS[item].one}`, detail: 'Nobody can pick it up again', listed: true };
    const enough = carrying(player, [...without(gearOf(player), item), find]) !== undefined;
    return {
      label: `Drop ${ITEMS[item].one}`,
      detail: enough ? `Makes room for the ${find}` : 'Not enough room by itself',
      rank: enough ? 1 : 2,
    };
  },
  apply({ position }, seat, item, referee) {
    const player = playerOf(position, seat);
    const finds = findsOf(position, seat);
    if (!finds.includes(item)) giveUp(player, item);
    position.stock[item] += 1;
    referee.tell({ kind: 'dropped', seat, item });
    if (finds.length > 0) packFinds(position, player, without(finds, item));
  },
  refuse: (view) => gearRefusal(view, (player) => `Name something that you carry. ${gearList(player)}`),
};
