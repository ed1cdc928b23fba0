import { at, defineGame, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { layout } from './layout.ts';
import { message } from './locales/index.ts';
import { change } from './rules/change.ts';
import { keep } from './rules/keep.ts';
import { play } from './rules/play.ts';
import { eat, succumb } from './rules/protein-bar.ts';
import { waitsOf } from './rules/round.ts';
import { setUp } from './rules/setup.ts';
import { winnersOf } from './rules/winning.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { callsForDm } from './wording/hand.ts';
import { wording } from './wording/index.ts';

/** Medians from the simulator, for one to six players. */
const WAITS = { printed: [1, 11, 31, 50, 71, 92], quick: [1, 6, 7, 9, 10, 12] };

export const hide: Game<State, View, Event> = defineGame<State, View, Event>({
  id: 'hide',
  name: message('name'),
  tagline: message('tagline'),
  credit: message('credit'),
  variants: [
    {
      id: 'standard',
      name: message('variant-standard'),
      summary: message('variant-standard.summary'),
      players: { min: 1, max: 6 },
    },
  ],
  options: [
    {
      kind: 'choice',
      id: 'pace',
      name: message('option-pace'),
      summary: message('option-pace.summary'),
      houseRule: true,
      choices: [
        { id: 'printed', name: message('option-pace.printed') },
        { id: 'quick', name: message('option-pace.quick') },
      ],
    },
    {
      kind: 'choice',
      id: 'last-bitten',
      name: message('option-last-bitten'),
      summary: message('option-last-bitten.summary'),
      houseRule: true,
      choices: [
        { id: 'win', name: message('option-last-bitten.win') },
        { id: 'lose', name: message('option-last-bitten.lose') },
      ],
    },
  ],
  waits: ({ seats, options }) => at(options.pace === 'quick' ? WAITS.quick : WAITS.printed, seats - 1),
  saves: { version: 2, schema: stateSchema, upgradeState },

  setup: setUp,
  verbs: [play, keep, eat, succumb, change],
  layout,
  waiting: ({ position }) => waitsOf(position),
  view: viewOf,
  outcome: ({ position }) => (position.over ? { winners: winnersOf(position) } : undefined),

  computer,
  computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
  standingOrders,
  callsForDm,
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
