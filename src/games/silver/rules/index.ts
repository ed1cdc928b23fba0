import type { Wait } from '../../../engine/index.ts';
import type { State } from '../state.ts';
import { choose, proceed } from './agenda.ts';
import { attack, fight } from './attack.ts';
import { barricade, clear } from './barricades.ts';
import { pick } from './character-choice.ts';
import { check, open } from './doors.ts';
import { trade } from './exchange.ts';
import { launch } from './exits.ts';
import { give, search } from './gifts.ts';
import { feed, heal } from './healing.ts';
import { show, turn } from './infection.ts';
import { loot } from './looting.ts';
import { move } from './move.ts';
import { drop, equip } from './organise.ts';
import { push } from './push.ts';
import { end } from './rounds.ts';
import type { Rule } from './stamina.ts';

/** After any move, the game does all that it can by itself. */
function thenProceed(rule: Rule<unknown>): Rule<unknown> {
  return {
    ...rule,
    apply(state, seat, choice, table) {
      rule.apply(state, seat, choice, table);
      proceed(state, table);
    },
  };
}

const ACTIONS: readonly Rule<unknown>[] = [
  pick,
  move,
  fight,
  attack,
  open,
  check,
  clear,
  barricade,
  loot,
  search,
  heal,
  equip,
  drop,
  give,
  trade,
  push,
  launch,
  show,
  turn,
  feed,
  end,
];

export const verbs: readonly Rule<unknown>[] = [...ACTIONS.map(thenProceed), choose];

export function waiting({ position }: State): Wait[] {
  const { picks, players, question, ending } = position;
  if (ending) return [];
  if (players.length === 0)
    return picks.flatMap((pick, seat) => (pick ? [] : [{ seat, question: 'character' }]));
  if (!question) return [{ seat: position.turn.seat, question: 'turn' }];
  switch (question.kind) {
    case 'show':
      return question.seats.map((seat) => ({ seat, question: 'show' }));
    case 'tie':
    case 'pack':
      return [{ seat: question.seat, question: question.kind }];
    case 'trade':
      return [
        question.sent
          ? { seat: question.other, question: 'offer' }
          : { seat: question.seat, question: 'terms' },
      ];
  }
}
