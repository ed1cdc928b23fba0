import {
  at,
  defineGame,
  defineRuleset,
  scenarioVariants,
  type Game,
  type Variant,
} from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { message } from './locales/index.ts';
import { packFaults } from './pack/faults/index.ts';
import { known, makePack, type Setting } from './pack/index.ts';
import { componentsSchema, type Components } from './pack/schema.ts';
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
import { saves } from './saves.ts';
import type { State } from './state.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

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
  const variantsWhere = (test: (setting: Setting) => boolean): string[] =>
    [...pack.settings].flatMap(([id, setting]) => (test(setting) ? id : []));
  const hasFixedSides = ({ scenario }: Setting): boolean => scenario?.start?.firstPlayer !== undefined;
  return defineGame<State, View, Event>({
    id: 'plague',
    name: message('name'),
    tagline: message('tagline'),
    credit: message('credit'),
    variants: variantsOf(components),
    options: [
      {
        kind: 'seat',
        id: 'zombie',
        name: message('option-zombie'),
        summary: message('option-zombie.summary'),
        houseRule: false,
        ...(variantsWhere(hasFixedSides).length > 0 && {
          variants: variantsWhere((setting) => !hasFixedSides(setting)),
        }),
      },
      {
        kind: 'choice',
        id: 'drops',
        name: message('option-drops'),
        summary: message('option-drops.summary'),
        houseRule: false,
        variants: variantsWhere(({ house }) => house.grid === 'square'),
        choices: [
          { id: 'gone', name: message('option-drops.gone') },
          { id: 'stay', name: message('option-drops.stay') },
        ],
      },
      {
        kind: 'choice',
        id: 'seal',
        name: message('option-seal'),
        summary: message('option-seal.summary'),
        houseRule: true,
        choices: [
          { id: 'off', name: message('option-seal.off') },
          { id: 'on', name: message('option-seal.on') },
        ],
      },
    ],
    waits: ({ variant }) => known(pack.settings.get(variant), variant).house.waits,

    rulesVersion: 2,
    saves: saves(pack),

    setup: (setup, referee) => setUp(pack, setup, referee),
    verbs: VERBS.map((verb) => ({ ...verb(pack), synonyms: (view) => synonyms(pack, view) })),
    layout: (input) => layout(pack, input),
    waiting: ({ position }) => waitingOn(pack, position),
    view: viewOf,
    outcome: ({ position }) => outcomeOf(pack, position),

    computer: (view, moves) => computer(pack, view, moves),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    plans: plans(pack),

    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    audit,
  });
}

export const plague = defineRuleset({
  id: 'plague',
  schema: componentsSchema,
  faults: packFaults,
  make: makeGame,
});
