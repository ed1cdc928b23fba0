import type { Message, Seat } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { zombieName } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import { oncePerView, type View } from '../../view.ts';
import { zombieWord } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { mayGiveOrders } from '../pace.ts';
import { advance, isHordesTurn, notTheHorde } from './advancing.ts';
import { cellGoals, goalValues, namedGoals, order, targetList, type Order } from './goals.ts';
import { goalWord } from './march.ts';

const PARAMETERS = [
  { name: 'zombie', summary: message('parameter-zombie') },
  { name: 'target', summary: message('parameter-target') },
];

function ordersOf(
  pack: Pack,
  position: Position,
  seat: Seat,
  extra: (zombie: Zombie) => Goal[] = () => [],
): Order[] {
  if (!mayGiveOrders(position, seat)) return [];
  const named = namedGoals(pack, position);
  return position.zombies.flatMap((zombie) =>
    [...named, ...extra(zombie)].map((goal) => ({ zombie, goal, word: goalWord(pack, position, goal) })),
  );
}

/** A big horde has over a thousand of these moves, so what they have in common is worded once. */
const sharedWords = oncePerView(() => ({
  goals: new Map<string, string>(),
  direct: t('verb-direct'),
  unleash: t('verb-unleash'),
  advance: t('verb-advance'),
}));

function labelOf(pack: Pack, view: View, { zombie, goal, word }: Order): string {
  const { goals } = sharedWords(pack, view);
  const label = goals.get(word) ?? t('offer-goal', goalValues(pack, view, goal));
  goals.set(word, label);
  return `${zombieName(zombie)} · ${label}`;
}

function refusal(pack: Pack, view: View, verb: string): Message {
  return notTheHorde(view) ?? message('refuse-direct-form', { verb, targets: targetList(pack, view) });
}

/** `pick` and `order` in one. */
export function direct(pack: Pack): PlagueVerb<Order> {
  return {
    name: 'direct',
    title: message('verb-direct'),
    summary: message('verb-direct.summary'),
    shortcut: true,
    parameters: PARAMETERS,
    choices: ({ position }, seat) =>
      ordersOf(pack, position, seat, (zombie) => cellGoals(pack, position, zombie)),
    argsOf: ({ zombie, word }) => [zombieWord(zombie), word],
    offer: (view, choice) => ({ label: labelOf(pack, view, choice), group: sharedWords(pack, view).direct }),
    apply: (state, seat, choice, referee) => order(pack).apply(state, seat, choice, referee),
    refuse: (view) => refusal(pack, view, 'direct'),
  };
}

/** `pick`, `order` and `advance` in one. */
export function unleash(pack: Pack): PlagueVerb<Order> {
  return {
    ...direct(pack),
    name: 'unleash',
    title: message('verb-unleash'),
    summary: message('verb-unleash.summary'),
    choices: ({ position }, seat) => (isHordesTurn(position, seat) ? ordersOf(pack, position, seat) : []),
    offer: (view, choice) => ({
      label: `${labelOf(pack, view, choice)} · ${sharedWords(pack, view).advance}`,
      group: sharedWords(pack, view).unleash,
    }),
    apply(state, seat, choice, referee) {
      order(pack).apply(state, seat, choice, referee);
      advance(pack).apply(state, seat, null, referee);
    },
    refuse: (view) => refusal(pack, view, 'unleash'),
  };
}
