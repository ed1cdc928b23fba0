import { defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { DIFFICULTY_IDS } from './components/difficulty.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { message } from './locales/index.ts';
import { scoreOf } from './rules/ending.ts';
import { setUp } from './rules/setup.ts';
import { verbs } from './rules/verbs.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeEvent, upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

export const zeds: Game<State, View, Event> = defineGame<State, View, Event>({
  id: 'zeds',
  name: message('game'),
  tagline: message('game.tagline'),
  credit: message('game.credit'),
  variants: [
    {
      id: 'standard',
      name: message('variant-standard'),
      summary: message('variant-standard.summary'),
      players: { min: 1, max: 4 },
    },
  ],
  options: [
    {
      kind: 'choice',
      id: 'difficulty',
      name: message('option-difficulty'),
      summary: message('option-difficulty.summary'),
      houseRule: true,
      choices: DIFFICULTY_IDS.map((id) => ({ id, name: message(`option-difficulty.${id}`) })),
    },
    {
      kind: 'choice',
      id: 'command',
      name: message('option-command'),
      summary: message('option-command.summary'),
      houseRule: false,
      choices: [
        { id: 'rotation', name: message('option-command.rotation') },
        { id: 'together', name: message('option-command.together') },
      ],
    },
  ],
  // The one seat never changes, but a crew hands over once a turn: this is the median number of turns.
  waits: () => 32,

  rulesVersion: 2,
  saves: { version: 2, schema: stateSchema, upgradeState, upgradeEvent },

  setup: setUp,
  verbs,
  layout,
  waiting: ({ position }) => position.agenda.slice(-1).map(({ kind }) => ({ seat: 0, question: kind })),
  view: viewOf,
  outcome: ({ position }) =>
    position.result ? { winners: position.result === 'won' ? [0] : [], score: scoreOf(position) } : undefined,
  crew: ({ position }) => (position.together ? 'all' : position.handovers),

  computer,
  computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
  standingOrders,
  callsForDm: () => false,
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
