import type { Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { figuresOf, hasMoreToDo, isOverloaded } from '../figures.ts';
import { fullActions } from '../setting.ts';
import { afterHumanMove } from '../turns.ts';
import { action, isHumansTurn, when, type HumanVerb, type PlagueVerb } from './action.ts';

function giveUpActions(pack: Pack, position: Position, human: Human, referee: Referee<Event>): void {
  if (human.actions === fullActions(pack, position)) referee.tell({ kind: 'held', human: human.id });
  human.actions = 0;
}

export function rest(pack: Pack): HumanVerb<null> {
  return action(pack, {
    name: 'rest',
    title: message('verb-rest'),
    summary: message('verb-rest.summary'),
    labelNamesHuman: true,
    targets: (position, human) =>
      when(figuresOf(position, human.seat).filter((human) => hasMoreToDo(pack, human)).length > 1),
    offer: (_, human) => ({ label: t('offer-rest', { who: nameOf(pack, human) }), rank: 80 }),
    apply: ({ position }, human, _, referee) => giveUpActions(pack, position, human, referee),
    refuse: (_, human) => message('refuse-last-to-act', { who: nameOf(pack, human) }),
  });
}

export function end(pack: Pack): PlagueVerb<null> {
  return {
    name: 'end',
    title: message('verb-end'),
    summary: message('verb-end.summary'),
    choices: ({ position }, seat) =>
      when(
        isHumansTurn(pack, position, seat) &&
          !figuresOf(position, seat)
            .filter((human) => hasMoreToDo(pack, human))
            .some((human) => isOverloaded(pack, human)),
      ),
    offer(view) {
      const able = figuresOf(view, view.viewer)
        .filter((human) => hasMoreToDo(pack, human))
        .map((human) => nameOf(pack, human));
      return {
        label: t('verb-end'),
        ...(able.length > 1 && { detail: t('offer-end.detail', { humans: { and: able } }) }),
        group: t('list-other'),
        rank: 90,
      };
    },
    apply({ position }, seat, _, referee) {
      for (const human of figuresOf(position, seat)) giveUpActions(pack, position, human, referee);
      afterHumanMove(pack, position, seat, referee);
    },
    refuse(view) {
      if (view.viewer === view.zombieSeat) return message('refuse-zombies-advance');
      const laden = figuresOf(view, view.viewer)
        .filter((human) => hasMoreToDo(pack, human))
        .find((human) => isOverloaded(pack, human));
      return laden
        ? message('refuse-end-with-two-weapons', { who: nameOf(pack, laden) })
        : message('refuse-extra-words', { move: 'end' });
    },
  };
}
