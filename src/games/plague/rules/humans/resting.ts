import { listOf, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { Human, Position } from '../../state.ts';
import { action, isHumansTurn, MORE, when, type PlagueVerb } from './action.ts';
import { editionOf, figuresOf, hasMoreToDo, isOverloaded, nameOf } from '../figures.ts';
import { afterHumanMove } from '../turns.ts';

function giveUpActions(position: Position, human: Human, referee: Referee<Event>): void {
  if (human.actions === editionOf(position).actions) referee.tell({ kind: 'held', human: human.id });
  human.actions = 0;
}

export const rest = action({
  name: 'rest',
  title: 'Rest',
  summary: "Give up one human's remaining actions and go on to your next",
  targets: (position, human) => when(figuresOf(position, human.seat).filter(hasMoreToDo).length > 1),
  offer: (_, human) => ({ label: `${nameOf(human)} is done`, rank: 80 }),
  apply: ({ position }, human, _, referee) => giveUpActions(position, human, referee),
  refuse: (_, human) => `${nameOf(human)} is the last of your humans to act. Use \`end\`.`,
});

export const end: PlagueVerb<null> = {
  name: 'end',
  title: 'End turn',
  summary: 'End the turn for all your humans',
  parameters: [],
  choices: ({ position }, seat) =>
    when(isHumansTurn(position, seat) && !figuresOf(position, seat).filter(hasMoreToDo).some(isOverloaded)),
  argsOf: () => [],
  offer(view) {
    const able = figuresOf(view, view.viewer).filter(hasMoreToDo).map(nameOf);
    return {
      label: 'End turn',
      ...(able.length > 1 && { detail: `For ${listOf(able)}` }),
      group: MORE,
      rank: 90,
    };
  },
  apply({ position }, seat, _, referee) {
    for (const human of figuresOf(position, seat)) giveUpActions(position, human, referee);
    afterHumanMove(position, seat, referee);
  },
  refuse(view) {
    if (view.viewer === view.zombieSeat) return 'The zombies end their turn with `advance`.';
    const laden = figuresOf(view, view.viewer).filter(hasMoreToDo).find(isOverloaded);
    return laden ? `${nameOf(laden)} can keep only one weapon. Drop the other first.` : 'Type just `end`.';
  },
};
