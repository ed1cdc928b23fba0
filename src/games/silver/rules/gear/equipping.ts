import { bestOf, type Message, type Seat, type Value } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Item, Weapon } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { armsText } from '../../wording/hand.ts';
import { itemName, wareName } from '../../wording/names.ts';
import { isFoe, targetsOf } from '../combat/attack.ts';
import { armsOf, hitChance } from '../combat/weapons.ts';
import { ownFigure, playerOf } from '../figures.ts';
import { RANK, rankIf } from '../ranks.ts';
import { actor, type Rule } from '../stamina.ts';
import { isWeapon } from '../traits.ts';
import { carrying, gearOf, giveUp, holding, without, type Load } from './backpack.ts';
import { packFinds } from './looting.ts';
import { restock } from './stock.ts';
import type { Pack } from '../../pack/index.ts';

/** Gear may be sorted at any time, in or out of turn. */
function organiser(position: Position, seat: Seat): Player | undefined {
  const player = position.players[seat];
  return player?.status === 'living' ? player : undefined;
}

function findsOf({ question }: Position, seat: Seat): readonly Item[] {
  return question?.kind === 'pack' && question.seat === seat ? question.found : [];
}

function gearRefusal(view: View, ownReason: (player: Player) => Message): Message {
  const player = ownFigure(view);
  return player?.status === 'living' ? ownReason(player) : message('gear-not-living');
}

function gearList(player: Player): Value {
  const and = [...new Set(gearOf(player))].map((word) => message('typed', { word }));
  return and.length > 0 ? { and } : message('no-items');
}

/** The weapon that does best against what is in its range now, or else the surest. It may be the one held. */
export function bestWeapon(pack: Pack, position: Position, player: Player): Weapon | null {
  const gear = gearOf(player);
  const usable = gear
    .filter((item) => isWeapon(pack, item))
    .filter((weapon) => holding(pack, player.character, gear, weapon));
  if (usable.length < 2) return usable[0] ?? null;
  const worth = (weapon: Weapon): number => {
    const arms = armsOf(pack, player, weapon);
    const hasTarget = targetsOf(pack, position, player, arms.range).some((aim) =>
      isFoe(position, player, aim),
    );
    return Number(hasTarget) + hitChance(arms) - arms.dry / 100;
  };
  return bestOf(usable, worth) ?? null;
}

export function equip(pack: Pack): Rule<Load> {
  return {
    name: 'equip',
    title: message('verb-equip'),
    summary: message('verb-equip.summary'),
    parameters: [{ name: 'weapon', summary: message('verb-equip.weapon') }],
    choices({ position }, seat) {
      const player = organiser(position, seat);
      if (!player) return [];
      return [...new Set(player.pack.filter((item) => isWeapon(pack, item))), null]
        .filter((weapon) => weapon !== player.hand)
        .flatMap((weapon) => holding(pack, player.character, gearOf(player), weapon) ?? []);
    },
    argsOf: ({ hand }) => [hand ?? 'fists'],
    offer(view, { hand }) {
      const player = ownFigure(view);
      const label = hand ? t('offer-equip', { weapon: itemName(pack, hand) }) : t('offer-fists');
      if (!player) return { label };
      const arms = armsOf(pack, player, hand);
      const fighting =
        actor(view.position, player.seat, 1) !== undefined &&
        targetsOf(pack, view.position, player, arms.range).some((aim) => isFoe(view.position, player, aim));
      return {
        label,
        detail:
          hand && arms.weapon === 'fists'
            ? t('offer-equip-empty')
            : t('offer-equip-cost', { arms: armsText(arms) }),
        ...rankIf(fighting && hand !== null && hand === bestWeapon(pack, view.position, player), RANK.equip),
      };
    },
    apply({ position }, seat, load, referee) {
      Object.assign(playerOf(position, seat), load);
      referee.tell({ kind: 'equipped', seat, weapon: load.hand });
    },
    refuse: (view, [word = '']) =>
      gearRefusal(view, (player) => {
        if (word === (player.hand ?? 'fists')) return message('equip-already');
        const packed = word === 'fists' || (isWeapon(pack, word) && player.pack.includes(word));
        return packed && player.hand
          ? message('equip-no-room', { held: itemName(pack, player.hand) })
          : message('equip-not-carried', { gear: gearList(player) });
      }),
  };
}

export function drop(pack: Pack): Rule<Item> {
  return {
    name: 'drop',
    title: message('verb-drop'),
    summary: message('verb-drop.summary'),
    parameters: [{ name: 'item', summary: message('verb-drop.item') }],
    choices({ position }, seat) {
      const player = organiser(position, seat);
      return player ? [...new Set([...findsOf(position, seat), ...gearOf(player)])] : [];
    },
    argsOf: (item) => [item],
    offer(view, item) {
      const player = ownFigure(view);
      const finds = player ? findsOf(view.position, player.seat) : [];
      const [find] = finds;
      if (finds.includes(item))
        return {
          label: t('offer-leave', { item: itemName(pack, item) }),
          detail: t('offer-leave-cost'),
          rank: 0,
        };
      if (!player || !find)
        return { label: t('offer-drop', { item: wareName(pack, item) }), detail: t('offer-drop-cost') };
      const enough = carrying(pack, player, [...without(gearOf(player), item), find]) !== undefined;
      return {
        label: t('offer-drop', { item: wareName(pack, item) }),
        detail: enough
          ? t('offer-drop-makes-room', { item: itemName(pack, find) })
          : t('offer-drop-too-small'),
        rank: enough ? 1 : 2,
      };
    },
    apply({ position }, seat, item, referee) {
      const player = playerOf(position, seat);
      const finds = findsOf(position, seat);
      if (!finds.includes(item)) giveUp(player, item);
      restock(position, item);
      referee.tell({ kind: 'dropped', seat, item });
      if (finds.length > 0) packFinds(pack, position, player, without(finds, item));
    },
    refuse: (view) => gearRefusal(view, (player) => message('drop-not-carried', { gear: gearList(player) })),
  };
}
