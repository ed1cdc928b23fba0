import {
  at,
  bestOf,
  pick,
  sumOf,
  type Move,
  type Random,
  type StandingOrder,
} from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { isLastChanceOfPilot } from '../rules/character-choice.ts';
import { ownFigure, playerTagged } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { isFirearm, isWeapon } from '../rules/traits.ts';
import type { Player, Question, Ware } from '../state.ts';
import type { View } from '../view.ts';
import { menuOf, type Menu } from './menu.ts';
import { survivorMove } from './survivor.ts';
import { turningMove, undeadMove } from './undead.ts';
import type { Pack } from '../pack/index.ts';

function worthOf(pack: Pack, player: Player, ware: Ware): number {
  const gear = gearOf(player);
  if (ware === 'special') return 4;
  if (ware === pack.ammo) return gear.some((item) => isFirearm(pack, item)) ? 5 : 2;
  if (!isWeapon(pack, ware)) return ware === pack.medkit ? 6 : 0;
  const outclassed = gear.some(
    (other) =>
      isWeapon(pack, other) &&
      isFirearm(pack, other) === isFirearm(pack, ware) &&
      pack.profiles.get(other).hit < pack.profiles.get(ware).hit,
  );
  const twice = gear.filter((other) => other === ware).length > 1;
  return outclassed || twice || (isFirearm(pack, ware) && !gear.includes(pack.ammo))
    ? 1
    : 12 - pack.profiles.get(ware).hit;
}

function answer(
  pack: Pack,
  { position }: View,
  player: Player,
  question: Question,
  menu: Menu,
): Move | undefined {
  switch (question.kind) {
    case 'show':
      return menu.get('show', 'clean') ?? menu.get('show', 'infected');
    case 'tie':
      // A bite or an escort goes to whoever can best bear it.
      return bestOf(menu.all('choose'), ({ args: [word] }) => {
        const other = playerTagged(position, word);
        return other ? other.health - Number(other === player) / 2 : 0;
      });
    case 'pack': {
      const items = pack.items.ids.filter((item) => menu.get('drop', item));
      return menu.get('drop', bestOf(items, (item) => -worthOf(pack, player, item)) ?? '');
    }
    case 'trade': {
      const worth = (wares: readonly Ware[]): number => sumOf(wares, (ware) => worthOf(pack, player, ware));
      const fair = worth(question.gives) >= worth(question.asks) && !question.asks.includes('special');
      return (
        (fair ? menu.get('trade', 'accept') : undefined) ??
        menu.get('trade', 'decline') ??
        menu.get('trade', 'cancel')
      );
    }
  }
}

function preferred(pack: Pack, view: View, menu: Menu): Move | undefined {
  const { position } = view;
  const player = ownFigure(view);
  if (!player) return isLastChanceOfPilot(pack, position) ? menu.get('pick', pack.pilot) : undefined;
  if (position.question) return answer(pack, view, player, position.question, menu);
  if (!menu.get('end')) return undefined;
  return player.status === 'zombie'
    ? undeadMove(pack, position, player, menu)
    : (turningMove(pack, view, player, menu) ?? survivorMove(pack, view, player, menu));
}

/** Apart from turning, which needs confirming, it plays an infected hand exactly as it would a clean one. */
export function computer(pack: Pack, view: View, moves: readonly Move[], random: Random): Move {
  const menu = menuOf(pack, moves);
  return preferred(pack, view, menu) ?? menu.get('end') ?? pick(random, moves);
}

export function standingOrders(pack: Pack): readonly StandingOrder<View>[] {
  return [
    {
      id: 'show-clean',
      label: message('standing-order-show-clean'),
      question: 'show',
      applies: (view) => (ownFigure(view)?.status ?? 'living') === 'living',
      answer(_, moves) {
        const menu = menuOf(pack, moves);
        return menu.get('show', 'clean') ?? at(menu.all('show'), 0);
      },
    },
  ];
}
