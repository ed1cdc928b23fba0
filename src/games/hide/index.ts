import { defineGame, defineRuleset, scenarioVariants, type Game, type Ruleset } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { challenge } from './challenge.ts';
import { baselines } from './computer/baselines.ts';
import { computer, levels, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { layout } from './layout.ts';
import { lesson } from './lesson.ts';
import { message } from './locales/index.ts';
import { faults } from './pack/faults.ts';
import { packOf, type Pack } from './pack/index.ts';
import { componentsSchema, STANDARD, type Components } from './pack/schema.ts';
import { reviewer } from './review/index.ts';
import { change } from './rules/change.ts';
import { commit } from './rules/commit.ts';
import { keep } from './rules/keep.ts';
import { outcomeOf } from './rules/outcome.ts';
import { play } from './rules/play.ts';
import { eat, succumb } from './rules/rescue.ts';
import { waitsOf } from './rules/round.ts';
import { setUp } from './rules/setup.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { expectedWaits } from './waits.ts';
import { callsForDm } from './wording/hand.ts';
import { wording } from './wording/index.ts';
import { suggestions } from './suggestions.ts';

function gameOf(pack: Pack): Game<State, View, Event> {
  return defineGame<State, View, Event>({
    id: 'hide',
    name: message('name'),
    tagline: message('tagline'),
    credit: message('credit'),
    variants: [
      {
        id: STANDARD,
        name: message('variant-standard'),
        summary: message('variant-standard.summary'),
        players: { min: 1, max: pack.maxPlayers },
      },
      ...scenarioVariants(pack.scenarios),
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
          { id: 'chat', name: message('option-pace.chat') },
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
    waits: (setup) => expectedWaits(pack, setup),
    saves: { version: 2, schema: stateSchema(pack), upgradeState },

    setup: (setup, referee) => setUp(pack, setup, referee),
    verbs: [play(pack), keep(pack), eat(pack), succumb(pack), change(pack), commit(pack)],
    layout: (input) => layout(pack, input),
    waiting: ({ position }) => waitsOf(position),
    view: (state, viewer) => viewOf(pack, state, viewer),
    outcome: ({ position }) => outcomeOf(pack, position),

    computer: computer(pack),
    levels: levels(pack),
    baselines: baselines(pack),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    standingOrders: standingOrders(pack),
    callsForDm,
    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    lesson,
    suggestions,
    reviewer: reviewer(pack),
    audit: audit(pack),
  });
}

export const hide: Ruleset<Components, Game<State, View, Event>> = defineRuleset({
  id: 'hide',
  schema: componentsSchema,
  faults,
  make: (components) => gameOf(packOf(components)),
  challenge,
});
