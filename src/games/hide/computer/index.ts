import { at, bestOf, type Move, type StandingOrder } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { RESCUE } from '../rules/round.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';
import { rescueName } from '../wording/cards.ts';
import { worthOfPlay } from './survivor.ts';
import { worthOfCard } from './zombie.ts';

function worthOf(pack: Pack, view: View, { verb, args }: Move): number {
  if (verb === 'play') return worthOfPlay(pack, view, args.filter(pack.survivor.has));
  const card = seated(view).dealt.find((id) => id === args[0]);
  return card ? worthOfCard(pack, view, card) : Number(verb === 'eat');
}

export function computer(pack: Pack, view: View, moves: readonly Move[]): Move {
  return bestOf(moves, (move) => worthOf(pack, view, move)) ?? at(moves, 0);
}

export function standingOrders(pack: Pack): StandingOrder<View>[] {
  if (!pack.rescue) return [];
  const alwaysEat: StandingOrder<View> = {
    id: RESCUE,
    label: message('standing-order-eat', { rescue: rescueName(pack) }),
    question: RESCUE,
    applies: (view) => !isZombie(seated(view).player),
    answer: (_, moves) =>
      at(
        moves.filter(({ verb }) => verb === 'eat'),
        0,
      ),
  };
  return [alwaysEat];
}
