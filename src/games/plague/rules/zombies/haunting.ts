import { listOf, type Viewer } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { typed, zombieName } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import { figuresOf, isAlive } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { goalValues, groupFor } from './goals.ts';
import { prey } from './march.ts';

/** How many zombies a fallen player may send each round. */
export const HAUNTED = 2;

export function isFallen(position: Position, seat: Viewer): boolean {
  const own = figuresOf(position, seat);
  return own.length > 0 && !own.some(isAlive);
}

/** Only zombies that are hunting answer, so the zombie player's own orders are never undone. */
function answering(pack: Pack, position: Position, goal: Goal): Zombie[] {
  const zombies = position.zombies.filter((zombie) => zombie.goal.kind === 'hunt');
  return groupFor(pack, { ...position, zombies }, HAUNTED, goal);
}

/** At chat pace, the say of a player whose humans are all dead. Nobody ever waits for it. */
export function haunt(pack: Pack): PlagueVerb<Goal> {
  return {
    name: 'haunt',
    title: message('verb-haunt'),
    summary: message('verb-haunt.summary'),
    parameters: [{ name: 'target', summary: message('parameter-haunted') }],
    choices({ position }, seat) {
      const { chat, ending, zombies } = position;
      if (!chat || ending || chat.haunted.includes(seat) || !isFallen(position, seat)) return [];
      if (!zombies.some(({ goal }) => goal.kind === 'hunt')) return [];
      return [...prey(position).map(({ id }): Goal => ({ kind: 'human', id })), { kind: 'place', id: 'car' }];
    },
    argsOf: (goal) => ['id' in goal ? goal.id : goal.kind],
    offer(view, goal) {
      const zombies = answering(pack, view, goal);
      return {
        label: t('offer-send', { count: zombies.length, ...goalValues(pack, view, goal) }),
        detail: listOf(zombies.map(zombieName)),
      };
    },
    apply({ position }, seat, goal, referee) {
      const zombies = answering(pack, position, goal);
      for (const zombie of zombies) zombie.goal = { ...goal };
      position.chat?.haunted.push(seat);
      const human = goal.kind === 'human' ? goal.id : null;
      referee.tell({ kind: 'haunted', seat, zombies: zombies.length, after: human });
    },
    refuse(view) {
      if (!view.chat || !isFallen(view, view.viewer)) return message('refuse-haunt-fallen');
      if (view.chat.haunted.some((seat) => seat === view.viewer)) return message('refuse-haunt-again');
      return view.zombies.some(({ goal }) => goal.kind === 'hunt')
        ? message('refuse-haunt-whom', {
            targets: { commas: [...prey(view).map(({ id }) => id), 'car'].map(typed) },
          })
        : message('refuse-haunt-nobody');
    },
  };
}
