import { at, bestOf, type Move, type Random, type StandingOrder } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import type { Catalogued } from '../catalogued.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { equip } from '../rules/actions/lead-and-equip.ts';
import { card } from '../rules/actions/play-card.ts';
import { replies, wordsFor } from '../rules/turn/choose.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';
import { imagine, worthOf } from './look-ahead.ts';

function answerGains(pack: Pack, position: Position, random: Random): Map<string, number> {
  return new Map(
    replies(pack, position).map(({ pick }, index) => [
      ['choose', ...wordsFor(pick)].join(' '),
      imagine(pack, position, random, position.agenda.length - 1, (play) => {
        const { answer } = at(replies(pack, play.position), index);
        play.position.agenda.pop();
        answer.act(play);
      }),
    ]),
  );
}

function actionGains(pack: Pack, position: Position, random: Random): Map<string, number> {
  const gains = new Map([['end', 0]]);
  for (const { text, gain } of appraise(pack, position)) gains.set(text, gain);
  const depth = position.agenda.length;
  // Both are free, so any gain at all puts them before the next Action.
  const urgent = (after: number): number => (after > worthOf(pack, position) ? 500 : -1);
  for (const id of card.options(pack, position)) {
    gains.set(
      `card ${id}`,
      urgent(imagine(pack, position, random, depth, (play) => card.carryOut(pack, play, id))),
    );
  }
  for (const id of equip.options(pack, position)) {
    gains.set(
      'equip',
      urgent(imagine(pack, position, random, depth, (play) => equip.carryOut(pack, play, id))),
    );
  }
  return gains;
}

/** Takes the move that most improves the position, looking one move ahead with the true odds. */
export function computer(pack: Pack, { position }: View, moves: readonly Move[], random: Random): Move {
  const asked = position.agenda.at(-1)?.kind;
  if (asked === 'hero') return at(moves, 0);
  const gains =
    asked === 'actions' ? actionGains(pack, position, random) : answerGains(pack, position, random);
  return bestOf(moves, ({ text }) => gains.get(text) ?? -Infinity) ?? at(moves, 0);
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
