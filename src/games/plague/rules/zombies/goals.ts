import { listOf, type Value } from '../../../../engine/index.ts';
import { reach } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName, typed, zombieName } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import { CROWD_TO_BREAK } from '../editions.ts';
import { zombieWord } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { nearestTo, stepsTo } from '../humans/destinations.ts';
import { whereabouts } from '../humans/moving.ts';
import { mayGiveOrders } from '../pace.ts';
import { estateOf } from '../setting.ts';
import { terrain } from '../space.ts';
import { notTheHorde } from './advancing.ts';
import { zombieActions } from './danger.ts';
import { goalWord, postsOf, prey } from './march.ts';

export const GROUPS = [2, CROWD_TO_BREAK, 'all'] as const;
type Group = (typeof GROUPS)[number];

/** The values by which a message says where a zombie is sent. */
export function goalValues(
  pack: Pack,
  position: Position,
  goal: Goal,
): { goal: Goal['kind']; target: Value } {
  switch (goal.kind) {
    case 'hunt':
    case 'hold':
      return { goal: goal.kind, target: '' };
    case 'human':
      return { goal: goal.kind, target: nameOf(pack, goal.id) };
    case 'place':
      return { goal: goal.kind, target: placeName(pack, goal.id) };
    case 'cell':
      return { goal: goal.kind, target: estateOf(pack, position).grid.name(goal.cell) };
  }
}

export function namedGoals(pack: Pack, position: Position): Goal[] {
  return [
    { kind: 'hunt' },
    ...prey(position).map(({ id }): Goal => ({ kind: 'human', id })),
    ...estateOf(pack, position).places.map(({ id }): Goal => ({ kind: 'place', id })),
    { kind: 'hold' },
  ];
}

export function cellGoals(pack: Pack, position: Position, { at }: Zombie): Goal[] {
  const { cells } = reach(
    estateOf(pack, position).grid,
    at,
    zombieActions(pack, position),
    terrain(pack, position),
  );
  return cells.map((cell) => ({ kind: 'cell', cell }));
}

export function targetList(pack: Pack, position: Position): Value {
  return { commas: namedGoals(pack, position).map((goal) => typed(goalWord(pack, position, goal))) };
}

export function groupFor(pack: Pack, position: Position, group: Group, goal: Goal): Zombie[] {
  if (group === 'all') return position.zombies;
  const posts = postsOf(pack, position, goal);
  return nearestTo(pack, position, position.zombies, { posts }).slice(0, group);
}

export function send(pack: Pack): PlagueVerb<{ group: Group; goal: Goal; word: string }> {
  return {
    name: 'send',
    title: message('verb-send'),
    summary: message('verb-send.summary'),
    parameters: [
      { name: 'count', summary: message('parameter-count', { few: GROUPS[0], crowd: GROUPS[1] }) },
      { name: 'target', summary: message('parameter-target') },
    ],
    choices({ position }, seat) {
      if (!mayGiveOrders(position, seat)) return [];
      const goals = namedGoals(pack, position);
      return GROUPS.filter((group) => position.zombies.length >= (group === 'all' ? 1 : group)).flatMap(
        (group) =>
          goals
            .filter((goal) => group === 'all' || 'id' in goal)
            .map((goal) => ({ group, goal, word: goalWord(pack, position, goal) })),
      );
    },
    argsOf: ({ group, word }) => [String(group), word],
    offer(view, { group, goal }) {
      const zombies = groupFor(pack, view, group, goal);
      return {
        label: t(group === 'all' ? 'offer-send-all' : 'offer-send', {
          count: zombies.length,
          ...goalValues(pack, view, goal),
        }),
        detail: group === 'all' ? t('offer-send-all.detail') : listOf(zombies.map(zombieName)),
        group: t('list-send', { group: String(group) }),
      };
    },
    apply({ position }, _, { group, goal }) {
      for (const zombie of groupFor(pack, position, group, goal)) zombie.goal = { ...goal };
      position.picked = null;
    },
    refuse: (view, [count]) =>
      notTheHorde(view) ??
      (Number(count) > view.zombies.length
        ? message('refuse-too-few-zombies', { zombies: view.zombies.length })
        : message('refuse-send-form', {
            groups: { commas: GROUPS.map((group) => typed(String(group))) },
            targets: targetList(pack, view),
          })),
  };
}

export function pick(pack: Pack): PlagueVerb<Zombie> {
  return {
    name: 'pick',
    title: message('verb-pick'),
    summary: message('verb-pick.summary'),
    parameters: [{ name: 'zombie', summary: message('parameter-zombie') }],
    choices: ({ position }, seat) =>
      mayGiveOrders(position, seat)
        ? position.zombies.filter(({ number }) => number !== position.picked)
        : [],
    argsOf: (zombie) => [zombieWord(zombie)],
    offer: (view, zombie) => ({
      label: t('offer-pick', { zombie: zombieName(zombie), cell: estateOf(pack, view).grid.name(zombie.at) }),
      detail: t('offer-pick.detail', {
        ...whereabouts(pack, view, zombie.at),
        ...goalValues(pack, view, zombie.goal),
      }),
    }),
    apply({ position }, _, { number }) {
      position.picked = number;
    },
    refuse: (view, args) =>
      notTheHorde(view) ??
      (args.join('') === `z${view.picked ?? ''}` && view.picked !== null
        ? message('refuse-already-picked', { zombie: zombieName(view.picked) })
        : message('refuse-pick-which', {
            count: view.zombies.length,
            zombies: { commas: view.zombies.map(zombieName) },
          })),
  };
}

export function pickedZombie({ zombies, picked }: Position): Zombie | undefined {
  return zombies.find(({ number }) => number === picked);
}

export interface Order {
  readonly zombie: Zombie;
  readonly goal: Goal;
  readonly word: string;
}

export function order(pack: Pack): PlagueVerb<Order> {
  return {
    name: 'order',
    title: message('verb-order'),
    summary: message('verb-order.summary'),
    parameters: [{ name: 'target', summary: message('parameter-target-or-cell') }],
    choices({ position }, seat) {
      const zombie = pickedZombie(position);
      if (!zombie || !mayGiveOrders(position, seat)) return [];
      return [...namedGoals(pack, position), ...cellGoals(pack, position, zombie)].map((goal) => ({
        zombie,
        goal,
        word: goalWord(pack, position, goal),
      }));
    },
    argsOf: ({ word }) => [word],
    offer(view, { zombie, goal }) {
      const posts = postsOf(pack, view, goal);
      const steps = stepsTo(pack, view, zombie.at, { posts });
      return {
        label: t('offer-order', { zombie: zombieName(zombie), ...goalValues(pack, view, goal) }),
        ...(posts.length > 0 && { detail: t('offer-order.detail', { steps }) }),
        group: goal.kind === 'cell' ? t('list-cells', { edition: view.edition }) : t('list-targets'),
      };
    },
    apply({ position }, _, { zombie, goal }) {
      zombie.goal = goal;
      position.picked = null;
    },
    refuse: (view) =>
      notTheHorde(view) ??
      (view.picked === null
        ? message('refuse-pick-first')
        : message('refuse-no-goal', {
            edition: view.edition,
            steps: zombieActions(pack, view),
            zombie: zombieName(view.picked),
            targets: targetList(pack, view),
          })),
  };
}
