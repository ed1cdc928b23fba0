import type { Move, Random, StandingOrder } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import type { Catalogued } from '../catalogued.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { View } from '../view.ts';
import { bestMove } from './choice.ts';
import { mindsOf } from './mind.ts';

export function computer(pack: Pack, view: View, moves: readonly Move[], random: Random): Move {
  return bestMove(mindsOf(pack).best, view, moves, random);
}

function delegated(pack: Pack, id: Catalogued<'standing-order-'>, question: string): StandingOrder<View> {
  return {
    id,
    label: message(`standing-order-${id}`),
    question,
    answer: (view, moves) => computer(pack, view, moves, quickRandom(0)),
  };
}

export function standingOrders(pack: Pack): readonly StandingOrder<View>[] {
  return [
    delegated(pack, 'share-hits', 'hits'),
    delegated(pack, 'move-refugees', 'flee'),
    delegated(pack, 'crowd-zeds', 'advance'),
    delegated(pack, 'order-fights', 'clashes'),
    delegated(pack, 'go-hungry', 'shortage'),
    delegated(pack, 'repel-zeds', 'repel'),
    delegated(pack, 'pick-finds', 'find'),
    delegated(pack, 'join-civilians', 'replenish'),
    delegated(pack, 'patch-up', 'patch'),
    delegated(pack, 'discharge', 'discharge'),
  ];
}
