import { at, bestOf, type Move, type Random, type StandingOrder } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import { replies, wordsFor } from '../rules/choose.ts';
import { card, equip } from '../rules/orders.ts';
import type { Table } from '../state.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';
import { imagine, worthOf } from './imagine.ts';

/** The Hero with whom it wins most often. */
const FAVOURITE = 'choose hunt';

function answerGains(table: Table, random: Random): Map<string, number> {
  return new Map(
    replies(table).map(({ pick }, index) => [
      ['choose', ...wordsFor(pick)].join(' '),
      imagine(table, random, table.agenda.length - 1, (play) => {
        const { answer } = at(replies(play.table), index);
        play.table.agenda.pop();
        answer.act(play);
      }),
    ]),
  );
}

function orderGains(table: Table, random: Random): Map<string, number> {
  const gains = new Map([['end', 0]]);
  for (const { text, gain } of appraise(table)) gains.set(text, gain);
  const depth = table.agenda.length;
  // Both are free, so any gain at all puts them before the next Action.
  const urgent = (after: number): number => (after > worthOf(table) ? 500 : -1);
  for (const id of card.options(table)) {
    gains.set(`card ${id}`, urgent(imagine(table, random, depth, (play) => card.carryOut(play, id))));
  }
  for (const id of equip.options(table)) {
    gains.set('equip', urgent(imagine(table, random, depth, (play) => equip.carryOut(play, id))));
  }
  return gains;
}

/** Takes the move that most improves the position, looking one move ahead with the true odds. */
export function computer({ table }: View, moves: readonly Move[], random: Random): Move {
  const asked = table.agenda.at(-1)?.kind;
  if (asked === 'hero') return moves.find(({ text }) => text === FAVOURITE) ?? at(moves, 0);
  const gains = asked === 'actions' ? orderGains(table, random) : answerGains(table, random);
  return bestOf(moves, ({ text }) => gains.get(text) ?? -Infinity) ?? at(moves, 0);
}

function delegated(id: string, label: string, question: string): StandingOrder<View> {
  return { id, label, question, answer: (view, moves) => computer(view, moves, quickRandom(0)) };
}

export const standingOrders: readonly StandingOrder<View>[] = [
  delegated('share-hits', 'Share hits within a mob for me', 'hits'),
  delegated('move-refugees', 'Pick which Refugees move for me', 'flee'),
  delegated('crowd-zeds', 'Pick which Zeds go first for me', 'advance'),
  delegated('order-fights', 'Put fights in order for me', 'clashes'),
  delegated('go-hungry', 'Pick who goes hungry for me', 'shortage'),
];
