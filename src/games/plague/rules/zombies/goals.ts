import { capitalised, counted, listOf, type Parameter } from '../../../../engine/index.ts';
import { reach } from '../../../../grid/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { barricaded } from './breaking-in.ts';
import { zombieActions } from './danger.ts';
import { stepsTo } from '../humans/destinations.ts';
import { editionOf, estateOf, nameOf, zombieName, zombieWord } from '../figures.ts';
import { isHordesTurn, notTheHorde } from './advancing.ts';
import { postsOf, goalWord, prey } from './march.ts';
import { whereabouts } from '../humans/moving.ts';
import { terrain } from '../space.ts';
import { unsearchedSites } from '../victory.ts';

const TARGET: Parameter = {
  name: 'target',
  summary: 'A human, a door or window, a search place, car, hunt or hold',
};
const PACKS = [2, CROWD_TO_BREAK, 'all'] as const;
const MOST_SENDINGS = 3;
type Pack = (typeof PACKS)[number];

/** To follow a zombie's name: "Z3 after Ada". */
export function goalText(position: Position, order: Goal): string {
  const { places, grid } = estateOf(position);
  switch (order.kind) {
    case 'hunt':
      return 'after the nearest human';
    case 'hold':
      return 'to stand still';
    case 'human':
      return `after ${nameOf(order.id)}`;
    case 'place':
      return `to the ${places.find(({ id }) => id === order.id)?.name ?? order.id}`;
    case 'cell':
      return `to ${grid.name(order.cell)}`;
  }
}

function namedGoals(position: Position): Goal[] {
  return [
    { kind: 'hunt' },
    ...prey(position).map(({ id }): Goal => ({ kind: 'human', id })),
    ...estateOf(position).places.map(({ id }): Goal => ({ kind: 'place', id })),
    { kind: 'hold' },
  ];
}

function targetList(position: Position): string {
  return namedGoals(position)
    .map((order) => `\`${goalWord(position, order)}\``)
    .join(', ');
}

function packFor(position: Position, pack: Pack, order: Goal): Zombie[] {
  if (pack === 'all') return position.zombies;
  const posts = postsOf(position, order);
  const far = ({ at }: Zombie): number => Math.min(stepsTo(position, at, { posts }), Number.MAX_SAFE_INTEGER);
  return position.zombies.toSorted((a, b) => far(a) - far(b)).slice(0, pack);
}

/** The few sendings worth a button, as typed. */
function likelySendings(position: Position): string[] {
  const weakest = prey(position).toSorted((a, b) => a.lives - b.lives);
  const [site] = unsearchedSites(position);
  return [
    ...(position.zombies.some(({ order }) => order.kind !== 'hunt') ? ['all hunt'] : []),
    ...weakest.slice(0, 1).map(({ id }) => `${CROWD_TO_BREAK} ${id}`),
    ...barricaded(position)
      .slice(0, 1)
      .map(({ id }) => `${CROWD_TO_BREAK} ${id}`),
    `2 ${site?.id ?? 'car'}`,
  ].slice(0, MOST_SENDINGS);
}

export const send: PlagueVerb<{ pack: Pack; order: Goal; word: string }> = {
  name: 'send',
  title: 'Send zombies',
  summary: 'Give the nearest few zombies, or all, an order that stands until you change it',
  parameters: [{ name: 'count', summary: `How many: ${PACKS.join(', ')}` }, TARGET],
  choices({ position }, seat) {
    if (!isHordesTurn(position, seat)) return [];
    const orders = namedGoals(position);
    return PACKS.filter((pack) => position.zombies.length >= (pack === 'all' ? 1 : pack)).flatMap((pack) =>
      orders
        .filter((order) => pack === 'all' || 'id' in order)
        .map((order) => ({ pack, order, word: goalWord(position, order) })),
    );
  },
  argsOf: ({ pack, word }) => [String(pack), word],
  offer(view, { pack, order, word }) {
    const zombies = packFor(view, pack, order);
    const changes = zombies.some((zombie) => goalWord(view, zombie.order) !== word);
    const place = likelySendings(view).indexOf(`${pack} ${word}`);
    return {
      label: word === 'hunt' ? 'All hunt the nearest' : `Send ${pack} ${goalText(view, order)}`,
      detail: pack === 'all' ? 'Replaces every order' : listOf(zombies.map(zombieName)),
      group: view.picked === null ? `Send ${pack}` : 'Send several',
      ...(place >= 0 && changes && view.picked === null && { rank: 10 + place }),
    };
  },
  apply({ position }, _, { pack, order }) {
    for (const zombie of packFor(position, pack, order)) zombie.order = { ...order };
    position.picked = null;
  },
  refuse: (view, [count]) =>
    notTheHorde(view) ??
    (Number(count) > view.zombies.length
      ? `You have only ${counted(view.zombies.length, 'zombie')}. Use \`send all\`.`
      : `Type \`send\`, then ${PACKS.join(', ')}, then one of ${targetList(view)}. Only \`all\` goes with \`hunt\` and \`hold\`.`),
};

export const pick: PlagueVerb<Zombie> = {
  name: 'pick',
  title: 'Order one zombie',
  summary: 'Choose one zombie, to give it an order of its own',
  parameters: [{ name: 'zombie', summary: 'Its number, such as Z3' }],
  choices: ({ position }, seat) =>
    isHordesTurn(position, seat) ? position.zombies.filter(({ number }) => number !== position.picked) : [],
  argsOf: (zombie) => [zombieWord(zombie)],
  offer: (view, zombie) => ({
    label: `${zombieName(zombie)} at ${estateOf(view).grid.name(zombie.at)}`,
    detail: `${capitalised(whereabouts(view, zombie.at))}. Sent ${goalText(view, zombie.order)}`,
  }),
  apply({ position }, _, { number }) {
    position.picked = number;
  },
  refuse: (view, args) =>
    notTheHorde(view) ??
    (args.join('') === `z${view.picked ?? ''}` && view.picked !== null
      ? `${zombieName(view.picked)} is already picked. Give it an \`order\`.`
      : `Name one of your zombies: ${view.zombies.map(zombieName).join(', ') || 'you have none'}.`),
};

export function pickedZombie({ zombies, picked }: Position): Zombie | undefined {
  return zombies.find(({ number }) => number === picked);
}

export const order: PlagueVerb<{ zombie: Zombie; given: Goal; word: string }> = {
  name: 'order',
  title: 'Order',
  summary: 'Give the picked zombie an order that stands until you change it',
  parameters: [{ ...TARGET, summary: `${TARGET.summary}; or a cell nearby` }],
  choices({ position }, seat) {
    const zombie = pickedZombie(position);
    if (!zombie || !isHordesTurn(position, seat)) return [];
    const { cells } = reach(estateOf(position).grid, zombie.at, zombieActions(position), terrain(position));
    return [...namedGoals(position), ...cells.map((cell): Goal => ({ kind: 'cell', cell }))].map((given) => ({
      zombie,
      given,
      word: goalWord(position, given),
    }));
  },
  argsOf: ({ word }) => [word],
  offer(view, { zombie, given }) {
    const posts = postsOf(view, given);
    const steps = stepsTo(view, zombie.at, { posts });
    const nearest = prey(view)
      .toSorted(
        (a, b) => stepsTo(view, zombie.at, { posts: [a.at] }) - stepsTo(view, zombie.at, { posts: [b.at] }),
      )
      .slice(0, 2);
    const likely =
      given.kind === 'human'
        ? nearest.some(({ id }) => id === given.id)
        : given.kind === 'hunt' || given.kind === 'hold';
    return {
      label: `${zombieName(zombie)} ${goalText(view, given)}`,
      ...(posts.length > 0 && { detail: steps === 0 ? 'It is there now' : `${counted(steps, 'step')} away` }),
      group: given.kind === 'cell' ? `To a ${editionOf(view).cell.one}` : 'Other targets',
      ...(likely && { rank: 1 }),
    };
  },
  apply({ position }, _, { zombie, given }) {
    zombie.order = given;
    position.picked = null;
  },
  refuse: (view) =>
    notTheHorde(view) ??
    (view.picked === null
      ? 'Choose the zombie first, as in `pick z3`, then give its `order`.'
      : `Name a ${editionOf(view).cell.one} within ${zombieActions(view)} steps of ${zombieName(view.picked)}, or one of ${targetList(view)}.`),
};
