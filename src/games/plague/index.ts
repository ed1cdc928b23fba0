import {
  at,
  defineGame,
  defineRuleset,
  scenarioVariants,
  type Game,
  type Variant,
} from '../../engine/index.ts';
import { audit } from './audit.ts';
import { challenge } from './challenge.ts';
import { strategies } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { lesson } from './lesson.ts';
import { message } from './locales/index.ts';
import { optionsOf, waitsOf } from './options.ts';
import { packFaults } from './pack/faults/index.ts';
import { makePack } from './pack/index.ts';
import { componentsSchema, type Components } from './pack/schema.ts';
import { reviewer } from './review/index.ts';
import { aim, attack, shoot } from './rules/combat/fighting.ts';
import { barricade, unbar } from './rules/humans/barricades.ts';
import { board, leave, start } from './rules/humans/car.ts';
import { lift, lower } from './rules/humans/carrying.ts';
import { head } from './rules/humans/heading.ts';
import { move } from './rules/humans/moving.ts';
import { drop, give, take } from './rules/humans/passing.ts';
import { end, rest } from './rules/humans/resting.ts';
import { search } from './rules/humans/searching.ts';
import { use } from './rules/humans/supplies.ts';
import { setUp } from './rules/setup.ts';
import { synonyms } from './rules/synonyms.ts';
import { waitingOn } from './rules/turns.ts';
import { outcomeOf } from './rules/victory.ts';
import { advance } from './rules/zombies/advancing.ts';
import { direct, unleash } from './rules/zombies/directing.ts';
import { raise, smash } from './rules/zombies/event-cards.ts';
import { order, pick, send } from './rules/zombies/goals.ts';
import { haunt } from './rules/zombies/haunting.ts';
import { saves } from './saves.ts';
import type { State } from './state.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';
import { suggestions } from './suggestions.ts';

const PLAYERS = { min: 2, max: 6 };

const VERBS = [
  move,
  search,
  attack,
  shoot,
  aim,
  use,
  give,
  take,
  drop,
  lift,
  lower,
  barricade,
  unbar,
  board,
  start,
  leave,
  rest,
  end,
  advance,
  send,
  pick,
  order,
  smash,
  raise,
  haunt,
  head,
  direct,
  unleash,
];

function variantsOf({ houses, scenarios }: Components): [Variant, ...Variant[]] {
  const plain = Object.entries(houses).map(([id, { name, summary }]) => ({
    id,
    name,
    summary,
    players: PLAYERS,
  }));
  return [at(plain, 0), ...plain.slice(1), ...scenarioVariants(scenarios)];
}

function makeGame(components: Components, hash: string): Game<State, View, Event> {
  const pack = makePack(components, hash);
  return defineGame<State, View, Event>({
    id: 'plague',
    name: message('name'),
    tagline: message('tagline'),
    credit: message('credit'),
    variants: variantsOf(components),
    options: optionsOf(pack),
    waits: (setup) => waitsOf(pack, setup),

    rulesVersion: 2,
    saves: saves(pack),

    setup: (setup, referee) => setUp(pack, setup, referee),
    verbs: VERBS.map((verb) => ({ ...verb(pack), synonyms: (view) => synonyms(pack, view) })),
    layout: (input) => layout(pack, input),
    waiting: ({ position }) => waitingOn(pack, position),
    view: viewOf,
    outcome: ({ position }) => outcomeOf(pack, position),
    loneSeat: ({ position }) => position.zombieSeat,

    ...strategies(pack),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    plans: plans(pack),

    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    lesson,
    suggestions,
    reviewer: reviewer(pack),
    audit: audit(pack),
  });
}

export const plague = defineRuleset({
  id: 'plague',
  schema: componentsSchema,
  faults: packFaults,
  make: makeGame,
  challenge,
});
