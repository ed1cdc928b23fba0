import { defineGame, type Game, type Option, type Variant } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { MISSION_IDS, MISSIONS, type MissionId } from './components/missions.ts';
import { computer, standingOrders } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { message } from './locales/index.ts';
import { verbs, waiting } from './rules/index.ts';
import { verdictOf } from './rules/rounds/victory.ts';
import { setUp } from './rules/setup.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeEvent, upgradeState, upgradeView } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

const OPTIONS: readonly Option[] = [
  {
    kind: 'choice',
    id: 'length',
    name: message('option-length'),
    summary: message('option-length.summary'),
    houseRule: true,
    choices: [
      { id: 'full', name: message('option-length.full') },
      { id: 'short', name: message('option-length.short') },
    ],
  },
  {
    kind: 'choice',
    id: 'arsenal',
    name: message('option-arsenal'),
    summary: message('option-arsenal.summary'),
    houseRule: false,
    choices: [
      { id: 'printed', name: message('option-arsenal.printed') },
      { id: 'full', name: message('option-arsenal.full') },
    ],
  },
  {
    kind: 'choice',
    id: 'pilot',
    name: message('option-pilot'),
    summary: message('option-pilot.summary'),
    houseRule: true,
    variants: ['standard', 'vip', 'watch-your-back', 'keep-running'],
    choices: [
      { id: 'pilot', name: message('option-pilot.pilot') },
      { id: 'anyone', name: message('option-pilot.anyone') },
    ],
  },
  {
    kind: 'choice',
    id: 'ties',
    name: message('option-ties'),
    summary: message('option-ties.summary'),
    houseRule: true,
    printed: 'ask',
    choices: [
      { id: 'auto', name: message('option-ties.auto') },
      { id: 'ask', name: message('option-ties.ask') },
    ],
  },
];

/** From simulated games with every seat taken. */
const WAITS_A_SEAT: Readonly<Record<string, number>> = {
  vip: 15,
  freedom: 14,
  'watch-your-back': 10,
  daughter: 14,
};
const SHORT_WAITS = 9.5;

function variantOf(id: MissionId): Variant {
  return {
    id,
    name: message(`mission-${id}`),
    summary: message(`mission-${id}.summary`),
    players: MISSIONS[id].players,
  };
}

const [STANDARD, ...MISSION_VARIANTS] = MISSION_IDS;

export const silver: Game<State, View, Event> = defineGame<State, View, Event>({
  id: 'silver',
  name: message('game-name'),
  tagline: message('game-tagline'),
  credit: message('game-credit'),
  variants: [variantOf(STANDARD), ...MISSION_VARIANTS.map(variantOf)],
  options: OPTIONS,
  waits: ({ variant, seats, options }) => {
    const each = options.length === 'short' ? SHORT_WAITS : (WAITS_A_SEAT[variant] ?? 13);
    return seats === 1 ? 1 : Math.round(seats * each);
  },
  rulesVersion: 2,
  saves: { version: 2, schema: stateSchema, upgradeState, upgradeEvent, upgradeView },
  setup: setUp,
  verbs,
  layout,
  waiting,
  view: viewOf,
  outcome: ({ position, hands }) =>
    position.ending ? { winners: verdictOf(position, hands).winners } : undefined,
  computer,
  computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
  standIn: (view) => ({ ...view, look: null }),
  standingOrders,
  plans,
  // Every card and every look brings a DM, whatever it shows.
  callsForDm: (_, events) => events.some(({ kind }) => kind === 'card-seen' || kind === 'heliport-seen'),
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
