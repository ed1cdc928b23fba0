import {
  at,
  bestOf,
  pick,
  sumOf,
  type Move,
  type Random,
  type StandingOrder,
  type Strategy,
} from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { isLastChanceOfPilot } from '../rules/character-choice.ts';
import { ownFigure, playerTagged } from '../rules/figures.ts';
import type { Player, Question, Ware } from '../state.ts';
import type { View } from '../view.ts';
import { menuOf, type Menu } from './menu.ts';
import { seasonedMove } from './seasoned.ts';
import { styleOf, type Level } from './style.ts';
import { survivorMove } from './survivor.ts';
import { draftStep } from './teamwork.ts';
import { bluffs, turningMove, undeadMove } from './undead.ts';
import { leastWanted, worthOf } from './worth.ts';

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
    case 'pack':
      return menu.get('drop', leastWanted(pack, player, question.found) ?? '');
    case 'trade': {
      if (!question.sent && question.seat === player.seat)
        return draftStep(pack, position, question, menu) ?? menu.get('trade', 'cancel');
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

/** How a living player spends a turn. */
export type Turn = (view: View, player: Player, menu: Menu, random: Random) => Move | undefined;

/** Picks a character, answers questions and plays a zombie in the usual way, and takes living turns as given. */
export function strategyWith(pack: Pack, turn: Turn): Strategy<View> {
  const preferred = (view: View, menu: Menu, random: Random): Move | undefined => {
    const { position } = view;
    const player = ownFigure(view);
    if (!player) return isLastChanceOfPilot(pack, position) ? menu.get('pick', pack.pilot) : undefined;
    if (position.question) return answer(pack, view, player, position.question, menu);
    if (!menu.get('end')) return undefined;
    return player.status === 'zombie'
      ? undeadMove(pack, position, player, menu)
      : turn(view, player, menu, random);
  };
  return (view, moves, random) => {
    const menu = menuOf(pack, moves);
    return preferred(view, menu, random) ?? menu.get('end') ?? pick(random, moves);
  };
}

/** Apart from turning, which needs confirming, it plays an infected hand exactly as it would a clean one. */
export function computer(pack: Pack, level: Level): Strategy<View> {
  return strategyWith(pack, (view, player, menu, random) => {
    const style = styleOf(level, view.position);
    const turning = turningMove(pack, style, view, player, menu);
    const keepsQuiet = turning && style.seasoned && bluffs(pack, view.position, player, random);
    return (
      (keepsQuiet ? undefined : turning) ??
      (style.seasoned ? seasonedMove : survivorMove)(pack, style, view, player, menu)
    );
  });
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
