import { defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { barricade, unbar } from './rules/humans/barricades.ts';
import { board, leave, start } from './rules/humans/car.ts';
import { lift, lower } from './rules/humans/carrying.ts';
import { aim, attack, shoot } from './rules/combat/fighting.ts';
import { advance } from './rules/zombies/advancing.ts';
import { move } from './rules/humans/moving.ts';
import { order, pick, send } from './rules/zombies/goals.ts';
import { drop, give, take } from './rules/humans/passing.ts';
import { end, rest } from './rules/humans/resting.ts';
import { search } from './rules/humans/searching.ts';
import { setUp } from './rules/setup.ts';
import { use } from './rules/humans/supplies.ts';
import { raise, smash } from './rules/zombies/event-cards.ts';
import { waitingOn } from './rules/turns.ts';
import { outcomeOf } from './rules/victory.ts';
import { stateSchema, type State } from './state.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

const PLAYERS = { min: 2, max: 6 };

export const plague: Game<State, View, Event> = defineGame({
  id: 'plague',
  name: 'Zombie Plague',
  tagline: 'Ransack the house and start the car, while one of your friends commands the horde.',
  credit:
    'After Zombie Plague by Brian S. Roe and Skott Kilander (2001) and excerpts of two Russian editions. ' +
    'This version is unofficial, and its maps and cards are our own.',
  variants: [
    {
      id: 'square',
      name: 'Squares',
      summary: 'Two actions a turn. One bad swing can end it, and the fallen die fast.',
      players: PLAYERS,
    },
    {
      id: 'hex',
      name: 'Hexes',
      summary: 'Four actions a turn against a bigger horde, and the car needs its Keys.',
      players: PLAYERS,
    },
  ],
  options: [
    {
      kind: 'seat',
      id: 'zombie',
      name: 'Zombie player',
      summary: 'Who commands the zombies',
      houseRule: false,
    },
    {
      kind: 'choice',
      id: 'drops',
      name: 'Dropped items',
      summary: 'Whether a dropped item stays on the board for others to take',
      houseRule: false,
      variants: ['square'],
      choices: [
        { id: 'gone', name: 'Gone for good' },
        { id: 'stay', name: 'Stay on the board' },
      ],
    },
    {
      kind: 'choice',
      id: 'seal',
      name: 'Win by sealing the house',
      summary: 'From the 2001 game: search everything, bar every opening, clear the house',
      houseRule: true,
      choices: [
        { id: 'off', name: 'Only the car wins' },
        { id: 'on', name: 'Sealing the house wins too' },
      ],
    },
  ],
  waits: ({ variant }) => (variant === 'hex' ? 33 : 35),

  rulesVersion: 1,
  saves: { version: 1, schema: stateSchema },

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
  ],
  waiting: ({ position }) => waitingOn(position),
  view: viewOf,
  outcome: ({ position }) => outcomeOf(position),

  computer,
  plans,

  callsForDm: () => false,
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
