import {
  at,
  bestOf,
  pick,
  sumOf,
  type Move,
  type Random,
  type StandingOrder,
} from '../../../engine/index.ts';
import { isFirearm, isWeapon, ITEM_IDS, WEAPONS } from '../components/items.ts';
import { message } from '../locales/index.ts';
import { isLastChanceOfPilot } from '../rules/character-choice.ts';
import { ownFigure, playerTagged } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import type { Player, Question, Ware } from '../state.ts';
import type { View } from '../view.ts';
import { menuOf, type Menu } from './menu.ts';
import { survivorMove } from './survivor.ts';
import { turningMove, undeadMove } from './undead.ts';

function worthOf(player: Player, ware: Ware): number {
  const gear = gearOf(player);
  if (ware === 'special') return 4;
  if (ware === 'ammo') return gear.some(isFirearm) ? 5 : 2;
  if (!isWeapon(ware)) return ware === 'medkit' ? 6 : 0;
  const outclassed = gear.some(
    (other) =>
      isWeapon(other) && isFirearm(other) === isFirearm(ware) && WEAPONS[other].hit < WEAPONS[ware].hit,
  );
  const twice = gear.filter((other) => other === ware).length > 1;
  return outclassed || twice || (isFirearm(ware) && !gear.includes('ammo')) ? 1 : 12 - WEAPONS[ware].hit;
}

function answer({ position }: View, player: Player, question: Question, menu: Menu): Move | undefined {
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
      const items = ITEM_IDS.filter((item) => menu.get('drop', item));
      return menu.get('drop', bestOf(items, (item) => -worthOf(player, item)) ?? '');
    }
    case 'trade': {
      const worth = (wares: readonly Ware[]): number => sumOf(wares, (ware) => worthOf(player, ware));
      const fair = worth(question.gives) >= worth(question.asks) && !question.asks.includes('special');
      return (
        (fair ? menu.get('trade', 'accept') : undefined) ??
        menu.get('trade', 'decline') ??
        menu.get('trade', 'cancel')
      );
    }
  }
}

function preferred(view: View, menu: Menu): Move | undefined {
  const { position } = view;
  const player = ownFigure(view);
  if (!player) return isLastChanceOfPilot(position) ? menu.get('pick', 'pilot') : undefined;
  if (position.question) return answer(view, player, position.question, menu);
  if (!menu.get('end')) return undefined;
  return player.status === 'zombie'
    ? undeadMove(position, player, menu)
    : (turningMove(view, player, menu) ?? survivorMove(view, player, menu));
}

/** Apart from turning, which needs confirming, it plays an infected hand exactly as it would a clean one. */
export function computer(view: View, moves: readonly Move[], random: Random): Move {
  const menu = menuOf(moves);
  return preferred(view, menu) ?? menu.get('end') ?? pick(random, moves);
}

export const standingOrders: readonly StandingOrder<View>[] = [
  {
    id: 'show-clean',
    label: message('standing-order-show-clean'),
    question: 'show',
    applies: (view) => (ownFigure(view)?.status ?? 'living') === 'living',
    answer(_, moves) {
      const menu = menuOf(moves);
      return menu.get('show', 'clean') ?? at(menu.all('show'), 0);
    },
  },
];
