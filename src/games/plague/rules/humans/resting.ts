import type { Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Human, Position } from '../../state.ts';
import { editionOf, figuresOf, hasMoreToDo, isOverloaded } from '../figures.ts';
import { afterHumanMove } from '../turns.ts';
import { action, isHumansTurn, when, type PlagueVerb } from './action.ts';

function giveUpActions(position: Position, human: Human, referee: Referee<Event>): void {
  if (human.actions === editionOf(position).actions) referee.tell({ kind: 'held', human: human.id });
  human.actions = 0;
}

export const rest = action({
  name: 'rest',
  title: message('verb-rest'),
  summary: message('verb-rest.summary'),
  labelNamesHuman: true,
  targets: (position, human) => when(figuresOf(position, human.seat).filter(hasMoreToDo).length > 1),
  offer: (_, human) => ({ label: t('offer-rest', { who: nameOf(human) }), rank: 80 }),
  apply: ({ position }, human, _, referee) => giveUpActions(position, human, referee),
  refuse: (_, human) => message('refuse-last-to-act', { who: nameOf(human) }),
});

export const end: PlagueVerb<null> = {
  name: 'end',
  title: message('verb-end'),
  summary: message('verb-end.summary'),
  choices: ({ position }, seat) =>
    when(isHumansTurn(position, seat) && !figuresOf(position, seat).filter(hasMoreToDo).some(isOverloaded)),
  offer(view) {
    const able = figuresOf(view, view.viewer).filter(hasMoreToDo).map(nameOf);
    return {
      label: t('verb-end'),
      ...(able.length > 1 && { detail: t('offer-end.detail', { humans: { and: able } }) }),
      group: t('list-other'),
      rank: 90,
    };
  },
  apply({ position }, seat, _, referee) {
    for (const human of figuresOf(position, seat)) giveUpActions(position, human, referee);
    afterHumanMove(position, seat, referee);
  },
  refuse(view) {
    if (view.viewer === view.zombieSeat) return message('refuse-zombies-advance');
    const laden = figuresOf(view, view.viewer).filter(hasMoreToDo).find(isOverloaded);
    return laden
      ? message('refuse-end-with-two-weapons', { who: nameOf(laden) })
      : message('refuse-extra-words', { move: 'end' });
  },
};
