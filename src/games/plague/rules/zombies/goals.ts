import { listOf, type Value } from '../../../../engine/index.ts';
import { reach } from '../../../../grid/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName, typed, zombieName } from '../../names.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import { estateOf, zombieWord } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { stepsTo } from '../humans/destinations.ts';
import { whereabouts } from '../humans/moving.ts';
import { terrain } from '../space.ts';
import { isHordesTurn, notTheHorde } from './advancing.ts';
import { zombieActions } from './danger.ts';
import { goalWord, postsOf, prey } from './march.ts';

export const PACKS = [2, CROWD_TO_BREAK, 'all'] as const;
type Pack = (typeof PACKS)[number];

/** The values by which a message says where a zombie is sent. */
export function goalValues(position: Position, goal: Goal): { goal: Goal['kind']; target: Value } {
  switch (goal.kind) {
    case 'hunt':
    case 'hold':
      return { goal: goal.kind, target: '' };
    case 'human':
      return { goal: goal.kind, target: nameOf(goal.id) };
    case 'place':
      return { goal: goal.kind, target: placeName(goal.id) };
    case 'cell':
      return { goal: goal.kind, target: estateOf(position).grid.name(goal.cell) };
  }
}

export function namedGoals(position: Position): Goal[] {
  return [
    { kind: 'hunt' },
    ...prey(position).map(({ id }): Goal => ({ kind: 'human', id })),
    ...estateOf(position).places.map(({ id }): Goal => ({ kind: 'place', id })),
    { kind: 'hold' },
  ];
}

export function cellGoals(position: Position, { at }: Zombie): Goal[] {
  const { cells } = reach(estateOf(position).grid, at, zombieActions(position), terrain(position));
  return cells.map((cell) => ({ kind: 'cell', cell }));
}

export function targetList(position: Position): Value {
  return { commas: namedGoals(position).map((goal) => typed(goalWord(position, goal))) };
}

function packFor(position: Position, pack: Pack, goal: Goal): Zombie[] {
  if (pack === 'all') return position.zombies;
  const posts = postsOf(position, goal);
  const far = ({ at }: Zombie): number => Math.min(stepsTo(position, at, { posts }), Number.MAX_SAFE_INTEGER);
  return position.zombies.toSorted((a, b) => far(a) - far(b)).slice(0, pack);
}

export const send: PlagueVerb<{ pack: Pack; goal: Goal; word: string }> = {
  name: 'send',
  title: message('verb-send'),
  summary: message('verb-send.summary'),
  parameters: [
    { name: 'count', summary: message('parameter-count', { few: PACKS[0], crowd: PACKS[1] }) },
    { name: 'target', summary: message('parameter-target') },
  ],
  choices({ position }, seat) {
    if (!isHordesTurn(position, seat)) return [];
    const goals = namedGoals(position);
    return PACKS.filter((pack) => position.zombies.length >= (pack === 'all' ? 1 : pack)).flatMap((pack) =>
      goals
        .filter((goal) => pack === 'all' || 'id' in goal)
        .map((goal) => ({ pack, goal, word: goalWord(position, goal) })),
    );
  },
  argsOf: ({ pack, word }) => [String(pack), word],
  offer(view, { pack, goal }) {
    const zombies = packFor(view, pack, goal);
    return {
      label: t(pack === 'all' ? 'offer-send-all' : 'offer-send', {
        count: zombies.length,
        ...goalValues(view, goal),
      }),
      detail: pack === 'all' ? t('offer-send-all.detail') : listOf(zombies.map(zombieName)),
      group: t('list-send', { pack: String(pack) }),
    };
  },
  apply({ position }, _, { pack, goal }) {
    for (const zombie of packFor(position, pack, goal)) zombie.goal = { ...goal };
    position.picked = null;
  },
  refuse: (view, [count]) =>
    notTheHorde(view) ??
    (Number(count) > view.zombies.length
      ? message('refuse-too-few-zombies', { zombies: view.zombies.length })
      : message('refuse-send-form', {
          packs: { commas: PACKS.map((pack) => typed(String(pack))) },
          targets: targetList(view),
        })),
};

export const pick: PlagueVerb<Zombie> = {
  name: 'pick',
  title: message('verb-pick'),
  summary: message('verb-pick.summary'),
  parameters: [{ name: 'zombie', summary: message('parameter-zombie') }],
  choices: ({ position }, seat) =>
    isHordesTurn(position, seat) ? position.zombies.filter(({ number }) => number !== position.picked) : [],
  argsOf: (zombie) => [zombieWord(zombie)],
  offer: (view, zombie) => ({
    label: t('offer-pick', { zombie: zombieName(zombie), cell: estateOf(view).grid.name(zombie.at) }),
    detail: t('offer-pick.detail', { ...whereabouts(view, zombie.at), ...goalValues(view, zombie.goal) }),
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

export function pickedZombie({ zombies, picked }: Position): Zombie | undefined {
  return zombies.find(({ number }) => number === picked);
}

export const order: PlagueVerb<{ zombie: Zombie; goal: Goal; word: string }> = {
  name: 'order',
  title: message('verb-order'),
  summary: message('verb-order.summary'),
  parameters: [{ name: 'target', summary: message('parameter-target-or-cell') }],
  choices({ position }, seat) {
    const zombie = pickedZombie(position);
    if (!zombie || !isHordesTurn(position, seat)) return [];
    return [...namedGoals(position), ...cellGoals(position, zombie)].map((goal) => ({
      zombie,
      goal,
      word: goalWord(position, goal),
    }));
  },
  argsOf: ({ word }) => [word],
  offer(view, { zombie, goal }) {
    const posts = postsOf(view, goal);
    const steps = stepsTo(view, zombie.at, { posts });
    return {
      label: t('offer-order', { zombie: zombieName(zombie), ...goalValues(view, goal) }),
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
          steps: zombieActions(view),
          zombie: zombieName(view.picked),
          targets: targetList(view),
        })),
};
