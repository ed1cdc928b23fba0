import type { Wait } from '../../../engine/index.ts';
import type { State } from '../state.ts';
import { pick } from './character-choice.ts';
import { attack, fight } from './combat/attack.ts';
import { show, turn } from './combat/infection.ts';
import { drop, equip } from './gear/equipping.ts';
import { give, search } from './gear/gifts.ts';
import { feed, heal } from './gear/healing.ts';
import { loot } from './gear/looting.ts';
import { trade } from './gear/trade.ts';
import { barricade, clear } from './movement/barricades.ts';
import { check, open } from './movement/doors.ts';
import { launch } from './movement/exits.ts';
import { move } from './movement/move.ts';
import { push } from './movement/push.ts';
import { choose, proceed } from './rounds/agenda.ts';
import { end } from './rounds/turns.ts';
import { barter } from './shortcuts/barter.ts';
import { mend } from './shortcuts/mend.ts';
import { dash, head } from './shortcuts/walks.ts';
import type { Rule } from './stamina.ts';
import { printedNames } from './synonyms.ts';

/** After any move, the game does all that it can by itself. */
function thenProceed(rule: Rule<unknown>): Rule<unknown> {
  return {
    ...rule,
    apply(state, seat, choice, referee) {
      rule.apply(state, seat, choice, referee);
      proceed(state, referee);
    },
  };
}

function withPrintedNames(rule: Rule<unknown>): Rule<unknown> {
  return { ...rule, synonyms: (view) => [...printedNames(view), ...(rule.synonyms?.(view) ?? [])] };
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

export const verbs: readonly Rule<unknown>[] = [
  ...ACTIONS.map(thenProceed),
  choose,
  head,
  dash,
  barter,
  mend,
].map(withPrintedNames);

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
