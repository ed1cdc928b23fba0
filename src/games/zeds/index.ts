import { defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { setUp } from './rules/setup.ts';
import { verbs } from './rules/verbs.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeEvent, upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

export const zeds: Game<State, View, Event> = defineGame({
  id: 'zeds',
  name: 'Dawn of the Zeds',
  tagline: 'Hold four roads against the dead until the National Guard comes. Alone, or as a team.',
  credit:
    'Dawn of the Zeds is by Hermann Luttmann. This version is unofficial, and its cards and many of its figures are our own.',
  variants: [
    {
      id: 'standard',
      name: 'Standard',
      summary: 'The siege of Farmingdale, for one player or up to four sharing command.',
      players: { min: 1, max: 4 },
    },
  ],
  options: [
    {
      kind: 'choice',
      id: 'difficulty',
      name: 'Difficulty',
      summary: 'Easy adds Heroes and stores. Hard takes away a Hero and adds Infection.',
      houseRule: true,
      choices: [
        { id: 'standard', name: 'Standard' },
        { id: 'easy', name: 'Easy' },
        { id: 'hard', name: 'Hard' },
      ],
    },
    {
      kind: 'choice',
      id: 'command',
      name: 'Command',
      summary: 'Whether players take a turn each, or anyone may give the next order.',
      houseRule: false,
      choices: [
        { id: 'rotation', name: 'A turn each' },
        { id: 'together', name: 'All at once' },
      ],
    },
  ],
  // The one seat never changes, but a crew hands over once a turn: this is the median number of turns.
  waits: () => 32,

  rulesVersion: 1,
  saves: { version: 2, schema: stateSchema, upgradeState, upgradeEvent },

  setup: setUp,
  verbs,
  waiting: ({ position }) => position.agenda.slice(-1).map(({ kind }) => ({ seat: 0, question: kind })),
  view: viewOf,
  outcome: ({ position }) =>
    position.result ? { winners: position.result === 'won' ? [0] : [] } : undefined,
  crew: ({ position }) => (position.together ? 'all' : position.handovers),

  computer,
  standingOrders,
  callsForDm: () => false,
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
