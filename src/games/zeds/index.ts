import { defineGame, defineRuleset, scenarioVariants, type Game } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { challenge } from './challenge.ts';
import { baselines, levels } from './computer/baselines.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { lesson } from './lesson.ts';
import { message } from './locales/index.ts';
import { faults } from './pack/faults/index.ts';
import { componentsSchema, packOf, type Components, type Pack } from './pack/index.ts';
import { siegeOf } from './pack/sieges.ts';
import { DIFFICULTY_IDS } from './pack/tables.ts';
import { reviewer } from './review/index.ts';
import { commandOf, spellOf } from './rules/command.ts';
import { scoreOf } from './rules/ending.ts';
import { setUp } from './rules/setup.ts';
import { verbs } from './rules/verbs.ts';
import { stateSchema } from './state-schema.ts';
import type { State } from './state.ts';
import { upgradeEvent, upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';
import { roadCount } from './wording/setting.ts';
import { suggestions } from './suggestions.ts';

/** The one seat never changes, but a crew waits whenever command passes: so often in the median game. */
const USUAL_HANDOVERS = { printed: 41, chat: 18 };

function gameOf(pack: Pack, scenarios: Components['scenarios']): Game<State, View, Event> {
  return defineGame<State, View, Event>({
    id: 'zeds',
    name: message('game'),
    tagline: message('game.tagline', { roads: roadCount(pack) }),
    credit: message('game.credit'),
    variants: [
      {
        id: 'standard',
        name: message('variant-standard'),
        summary: message('variant-standard.summary', { town: pack.town }),
        players: { min: 1, max: 4 },
      },
      ...scenarioVariants(scenarios),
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
      {
        kind: 'choice',
        id: 'pace',
        name: message('option-pace'),
        summary: message('option-pace.summary'),
        houseRule: true,
        choices: [
          { id: 'printed', name: message('option-pace.printed') },
          { id: 'chat', name: message('option-pace.chat') },
        ],
      },
    ],
    waits: ({ variant, options }) =>
      Math.min(
        USUAL_HANDOVERS[options.pace === 'chat' ? 'chat' : 'printed'],
        Math.ceil(siegeOf(pack, { scenario: variant }).due.to / spellOf(options.pace)),
      ),

    rulesVersion: 2,
    saves: { version: 2, schema: stateSchema(pack), upgradeState, upgradeEvent },

    setup: (setup, referee) => setUp(pack, setup, referee),
    verbs: verbs(pack),
    layout: (input) => layout(pack, input),
    waiting: ({ position }) => position.agenda.slice(-1).map(({ kind }) => ({ seat: 0, question: kind })),
    view: viewOf,
    outcome: ({ position }) =>
      position.result
        ? { winners: position.result === 'won' ? [0] : [], score: scoreOf(pack, position) }
        : undefined,
    crew: ({ position }) => commandOf(position),

    computer: (view, moves, random) => computer(pack, view, moves, random),
    levels: levels(pack),
    baselines: baselines(pack),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    standingOrders: standingOrders(pack),
    callsForDm: () => false,
    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    lesson,
    suggestions,
    reviewer: reviewer(pack),
    audit: audit(pack),
  });
}

export const zeds = defineRuleset({
  id: 'zeds',
  schema: componentsSchema,
  faults,
  make: (components, hash) => gameOf(packOf(components, hash), components.scenarios),
  challenge,
});
