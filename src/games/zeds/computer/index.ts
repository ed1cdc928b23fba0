import { at, bestOf, type Move, type Random, type StandingOrder } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import type { Catalogued } from '../catalogued.ts';
import { message } from '../locales/index.ts';
import { equip } from '../rules/actions/lead-and-equip.ts';
import { card } from '../rules/actions/play-card.ts';
import { replies, wordsFor } from '../rules/turn/choose.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';
import { imagine, worthOf } from './look-ahead.ts';

/** The Hero with whom it wins most often. */
const FAVOURITE = 'choose hunt';

function answerGains(position: Position, random: Random): Map<string, number> {
  return new Map(
    replies(position).map(({ pick }, index) => [
      ['choose', ...wordsFor(pick)].join(' '),
      imagine(position, random, position.agenda.length - 1, (play) => {
        const { answer } = at(replies(play.position), index);
        play.position.agenda.pop();
        answer.act(play);
      }),
    ]),
  );
}

function actionGains(position: Position, random: Random): Map<string, number> {
  const gains = new Map([['end', 0]]);
  for (const { text, gain } of appraise(position)) gains.set(text, gain);
  const depth = position.agenda.length;
  // Both are free, so any gain at all puts them before the next Action.
  const urgent = (after: number): number => (after > worthOf(position) ? 500 : -1);
  for (const id of card.options(position)) {
    gains.set(`card ${id}`, urgent(imagine(position, random, depth, (play) => card.carryOut(play, id))));
  }
  for (const id of equip.options(position)) {
    gains.set('equip', urgent(imagine(position, random, depth, (play) => equip.carryOut(play, id))));
  }
  return gains;
}

/** Takes the move that most improves the position, looking one move ahead with the true odds. */
export function computer({ position }: View, moves: readonly Move[], random: Random): Move {
  const asked = position.agenda.at(-1)?.kind;
  if (asked === 'hero') return moves.find(({ text }) => text === FAVOURITE) ?? at(moves, 0);
  const gains = asked === 'actions' ? actionGains(position, random) : answerGains(position, random);
  return bestOf(moves, ({ text }) => gains.get(text) ?? -Infinity) ?? at(moves, 0);
}

function delegated(id: Catalogued<'standing-order-'>, question: string): StandingOrder<View> {
  return {
    id,
    label: message(`standing-order-${id}`),
    question,
    answer: (view, moves) => computer(view, moves, quickRandom(0)),
  };
}

export const standingOrders: readonly StandingOrder<View>[] = [
  delegated('share-hits', 'hits'),
  delegated('move-refugees', 'flee'),
  delegated('crowd-zeds', 'advance'),
  delegated('order-fights', 'clashes'),
  delegated('go-hungry', 'shortage'),
  delegated('repel-zeds', 'repel'),
  delegated('pick-finds', 'find'),
  delegated('join-civilians', 'replenish'),
  delegated('patch-up', 'patch'),
  delegated('discharge', 'discharge'),
];
