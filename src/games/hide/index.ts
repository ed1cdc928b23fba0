import { at, defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { keep } from './rules/keep.ts';
import { play } from './rules/play.ts';
import { eat, succumb } from './rules/protein-bar.ts';
import { waitsOf } from './rules/round.ts';
import { setUp } from './rules/setup.ts';
import { winnersOf } from './rules/winning.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { callsForDm } from './wording/prompt.ts';
import { wording } from './wording/index.ts';

/** Medians from the simulator, for one to six players. */
const WAITS = { printed: [1, 11, 31, 50, 71, 92], quick: [1, 6, 7, 9, 10, 12] };

export const hide: Game<State, View, Event> = defineGame({
  id: 'hide',
  name: 'Hide and Seek',
  tagline: 'Loot the town without being the loudest. Get bitten, and you hunt your friends.',
  credit:
    'An unofficial version of a card game whose rulebook names no designer. The card lists, characters and art are our own.',
  variants: [
    {
      id: 'standard',
      name: 'Standard',
      summary: 'The richest survivor wins, unless the horde bites everyone.',
      players: { min: 1, max: 6 },
    },
  ],
  options: [
    {
      kind: 'choice',
      id: 'pace',
      name: 'Pace',
      summary: 'Choose Quick for a shorter game in which everyone plays at once.',
      houseRule: true,
      choices: [
        { id: 'printed', name: 'In turn, as printed' },
        { id: 'quick', name: 'Quick' },
      ],
    },
    {
      kind: 'choice',
      id: 'last-bitten',
      name: 'Last bitten',
      summary: "Whether players bitten in the final round share the horde's win.",
      houseRule: true,
      choices: [
        { id: 'win', name: 'Win with the horde, as printed' },
        { id: 'lose', name: 'Lose' },
      ],
    },
  ],
  waits: ({ seats, options }) => at(options.pace === 'quick' ? WAITS.quick : WAITS.printed, seats - 1),
  saves: { version: 2, schema: stateSchema, upgradeState },

  setup: setUp,
  verbs: [play, keep, eat, succumb],
  waiting: ({ position }) => waitsOf(position),
  view: viewOf,
  outcome: ({ position }) => (position.over ? { winners: winnersOf(position) } : undefined),

  computer,
  standingOrders,
  callsForDm,
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
