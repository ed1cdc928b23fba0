import { defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { message } from './locales/index.ts';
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
import { stateSchema, type State } from './state.ts';
import { upgradeEvent, upgradeState, upgradeView } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

const PLAYERS = { min: 2, max: 6 };

export const plague: Game<State, View, Event> = defineGame<State, View, Event>({
  id: 'plague',
  name: message('name'),
  tagline: message('tagline'),
  credit: message('credit'),
  variants: [
    {
      id: 'square',
      name: message('variant-square'),
      summary: message('variant-square.summary'),
      players: PLAYERS,
    },
    {
      id: 'hex',
      name: message('variant-hex'),
      summary: message('variant-hex.summary'),
      players: PLAYERS,
    },
  ],
  options: [
    {
      kind: 'seat',
      id: 'zombie',
      name: message('option-zombie'),
      summary: message('option-zombie.summary'),
      houseRule: false,
    },
    {
      kind: 'choice',
      id: 'drops',
      name: message('option-drops'),
      summary: message('option-drops.summary'),
      houseRule: false,
      variants: ['square'],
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
  waits: ({ variant }) => (variant === 'hex' ? 33 : 35),

  rulesVersion: 2,
  saves: { version: 2, schema: stateSchema, upgradeState, upgradeEvent, upgradeView },

  setup: setUp,
  verbs: [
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
  ].map((verb) => ({ ...verb, synonyms })),
  layout,
  waiting: ({ position }) => waitingOn(position),
  view: viewOf,
  outcome: ({ position }) => outcomeOf(position),

  computer,
  computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
  plans,

  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
