import type { Message, Seat } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { zombieName } from '../../names.ts';
import type { Goal, Position, Zombie } from '../../state.ts';
import { oncePerView, type View } from '../../view.ts';
import { zombieWord } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { advance, isHordesTurn, notTheHorde } from './advancing.ts';
import { cellGoals, goalValues, namedGoals, order, targetList } from './goals.ts';
import { goalWord } from './march.ts';

type Order = ReturnType<typeof order.choices>[number];

const PARAMETERS = [
  { name: 'zombie', summary: message('parameter-zombie') },
  { name: 'target', summary: message('parameter-target') },
];

function ordersOf(position: Position, seat: Seat, extra: (zombie: Zombie) => Goal[] = () => []): Order[] {
  if (!isHordesTurn(position, seat)) return [];
  const named = namedGoals(position);
  return position.zombies.flatMap((zombie) =>
    [...named, ...extra(zombie)].map((goal) => ({ zombie, goal, word: goalWord(position, goal) })),
  );
}

/** A big horde has over a thousand of these moves, so what they have in common is worded once. */
const sharedWords = oncePerView(() => ({
  goals: new Map<string, string>(),
  direct: t('verb-direct'),
  unleash: t('verb-unleash'),
  advance: t('verb-advance'),
}));

function labelOf(view: View, { zombie, goal, word }: Order): string {
  const { goals } = sharedWords(view);
  const label = goals.get(word) ?? t('offer-goal', goalValues(view, goal));
  goals.set(word, label);
  return `${zombieName(zombie)} · ${label}`;
}

function refusal(view: View, verb: string): Message {
  return notTheHorde(view) ?? message('refuse-direct-form', { verb, targets: targetList(view) });
}

/** `pick` and `order` in one. */
export const direct: PlagueVerb<Order> = {
  name: 'direct',
  title: message('verb-direct'),
  summary: message('verb-direct.summary'),
  shortcut: true,
  parameters: PARAMETERS,
  choices: ({ position }, seat) => ordersOf(position, seat, (zombie) => cellGoals(position, zombie)),
  argsOf: ({ zombie, word }) => [zombieWord(zombie), word],
  offer: (view, choice) => ({ label: labelOf(view, choice), group: sharedWords(view).direct }),
  apply: (state, seat, choice, referee) => order.apply(state, seat, choice, referee),
  refuse: (view) => refusal(view, 'direct'),
};

/** `pick`, `order` and `advance` in one. */
export const unleash: PlagueVerb<Order> = {
  ...direct,
  name: 'unleash',
  title: message('verb-unleash'),
  summary: message('verb-unleash.summary'),
  choices: ({ position }, seat) => ordersOf(position, seat),
  offer: (view, choice) => ({
    label: `${labelOf(view, choice)} · ${sharedWords(view).advance}`,
    group: sharedWords(view).unleash,
  }),
  apply(state, seat, choice, referee) {
    order.apply(state, seat, choice, referee);
    advance.apply(state, seat, null, referee);
  },
  refuse: (view) => refusal(view, 'unleash'),
};
