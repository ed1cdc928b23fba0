import type { Wait } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { OpenTurn, State } from '../state.ts';
import { pick } from './character-choice.ts';
import { attackVerb } from './combat/attack.ts';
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
import { choose, inPlay } from './rounds/agenda.ts';
import { fromOwnTurn, isBusy } from './rounds/chat-pace.ts';
import { end } from './rounds/turns.ts';
import { barter } from './shortcuts/barter.ts';
import { mend } from './shortcuts/mend.ts';
import { dash, head } from './shortcuts/walks.ts';
import type { Rule } from './stamina.ts';
import { printedNames } from './synonyms.ts';
import { haunt } from './zombies/haunting.ts';

function withPrintedNames(pack: Pack, rule: Rule<unknown>): Rule<unknown> {
  return { ...rule, synonyms: (view) => [...printedNames(pack, view), ...(rule.synonyms?.(view) ?? [])] };
}

function actions(pack: Pack): readonly Rule<unknown>[] {
  return [
    pick(pack),
    move(pack),
    attackVerb(pack, 'fight'),
    attackVerb(pack, 'attack'),
    open(pack),
    check(pack),
    clear(pack),
    barricade(pack),
    loot(pack),
    search(pack),
    heal(pack),
    equip(pack),
    drop(pack),
    give(pack),
    trade(pack),
    push(pack),
    launch(pack),
    show(pack),
    turn(pack),
    feed(pack),
    end(pack),
  ];
}

export function verbs(pack: Pack): readonly Rule<unknown>[] {
  const shortcuts: Rule<unknown>[] = [head(pack), dash(pack), barter(pack), mend(pack)];
  return [
    ...actions(pack).map((rule) => inPlay(pack, rule)),
    choose(pack),
    inPlay(pack, haunt),
    ...shortcuts.map(fromOwnTurn),
  ].map((rule) => withPrintedNames(pack, rule));
}

function waitsOn({ turn, question }: OpenTurn): Wait[] {
  if (!question) return [{ seat: turn.seat, question: 'turn' }];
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

export function waiting({ position }: State): Wait[] {
  const { picks, players, question, ending, chat } = position;
  if (ending) return [];
  if (players.length === 0)
    return picks.flatMap((pick, seat) => (pick ? [] : [{ seat, question: 'character' }]));
  if (!chat || question) return waitsOn(position);
  // Whoever has been drawn into another's trade sees to that before their own turn.
  return chat.turns.flatMap((open) =>
    open.question || !isBusy(position, open.turn.seat) ? waitsOn(open) : [],
  );
}
