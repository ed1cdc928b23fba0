import { at, bestOf, type Move, type StandingOrder } from '../../../engine/index.ts';
import { isSurvivorId } from '../components/survivor-cards.ts';
import { message } from '../locales/index.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';
import { worthOfPlay } from './survivor.ts';
import { worthOfCard } from './zombie.ts';

function worthOf(view: View, { verb, args }: Move): number {
  if (verb === 'play') return worthOfPlay(view, args.filter(isSurvivorId));
  const card = seated(view).dealt.find((id) => id === args[0]);
  return card ? worthOfCard(view, card) : Number(verb === 'eat');
}

export function computer(view: View, moves: readonly Move[]): Move {
  return bestOf(moves, (move) => worthOf(view, move)) ?? at(moves, 0);
}

export const standingOrders: readonly StandingOrder<View>[] = [
  {
    id: 'protein-bar',
    label: message('standing-order-protein-bar'),
    question: 'protein-bar',
    applies: (view) => !isZombie(seated(view).player),
    answer: (_, moves) =>
      at(
        moves.filter(({ verb }) => verb === 'eat'),
        0,
      ),
  },
];
