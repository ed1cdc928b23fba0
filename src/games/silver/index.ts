import { defineGame, type Game, type Option } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { MISSION_IDS, MISSIONS, type MissionId } from './components/missions.ts';
import { computer, standingOrders } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import type { Event } from './events.ts';
import { verbs, waiting } from './rules/index.ts';
import { setUp } from './rules/setup.ts';
import { verdictOf } from './rules/rounds/victory.ts';
import { stateSchema, type State } from './state.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';

const OPTIONS: readonly Option[] = [
  {
    kind: 'choice',
    id: 'length',
    name: 'Length',
    summary: 'A short game has a faster clock and 2 more stamina each.',
    houseRule: true,
    choices: [
      { id: 'full', name: 'Full game' },
      { id: 'short', name: 'Short game' },
    ],
  },
  {
    kind: 'choice',
    id: 'arsenal',
    name: 'Weapons',
    summary: 'Put all four rifles and all four axes in play, for an easier game.',
    houseRule: false,
    choices: [
      { id: 'printed', name: '2 rifles and 3 axes' },
      { id: 'full', name: 'All rifles and axes' },
    ],
  },
  {
    kind: 'choice',
    id: 'pilot',
    name: 'Helicopter',
    summary: 'Who can fly the helicopter.',
    houseRule: true,
    variants: ['standard', 'vip', 'watch-your-back', 'keep-running'],
    choices: [
      { id: 'pilot', name: 'Only the Pilot flies' },
      { id: 'anyone', name: 'Anyone may fly' },
    ],
  },
  {
    kind: 'choice',
    id: 'ties',
    name: 'Zombie ties',
    summary: 'Who settles ties over where zombies appear and step.',
    houseRule: false,
    choices: [
      { id: 'auto', name: 'Ask only who is attacked' },
      { id: 'ask', name: 'Ask every tie, as printed' },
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

function variantOf(id: MissionId): Game['variants'][0] {
  const { name, summary, players } = MISSIONS[id];
  return { id, name, summary, players };
}

const [STANDARD, ...MISSION_VARIANTS] = MISSION_IDS;

export const silver: Game<State, View, Event> = defineGame({
  id: 'silver',
  name: 'Escape from Silver City',
  tagline: 'Fight across a doomed city to one of three exits. One of your friends may be infected.',
  credit:
    'An unofficial version of Huida de Silver City by Diego M. Lobariñas (Peká Editorial). The map, cards and figures are our own.',
  variants: [variantOf(STANDARD), ...MISSION_VARIANTS.map(variantOf)],
  options: OPTIONS,
  waits: ({ variant, seats, options }) => {
    const each = options.length === 'short' ? SHORT_WAITS : (WAITS_A_SEAT[variant] ?? 13);
    return seats === 1 ? 1 : Math.round(seats * each);
  },
  rulesVersion: 1,
  saves: { version: 1, schema: stateSchema },
  setup: setUp,
  verbs,
  waiting,
  view: viewOf,
  outcome: ({ position, hands }) =>
    position.ending ? { winners: verdictOf(position, hands).winners } : undefined,
  computer,
  standIn: (view) => ({ ...view, look: null }),
  standingOrders,
  plans,
  // Every card and every look brings a DM, whatever it shows.
  callsForDm: (_, events) => events.some(({ kind }) => kind === 'card-seen' || kind === 'heliport-seen'),
  wording,
  pictures: async () => (await import('./pictures/index.ts')).pictures,
  audit,
});
