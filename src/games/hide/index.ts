import {
  at,
  defineGame,
  defineRuleset,
  scenarioScore,
  scenarioVariants,
  type Game,
  type Outcome,
  type Ruleset,
  type Setup,
} from '../../engine/index.ts';
import { audit } from './audit.ts';
import { computer, standingOrders } from './computer/index.ts';
import type { Event } from './events.ts';
import { layout } from './layout.ts';
import { message } from './locales/index.ts';
import { faults } from './pack/faults.ts';
import { packOf, type Pack } from './pack/index.ts';
import { componentsSchema, STANDARD, type Components } from './pack/schema.ts';
import { change } from './rules/change.ts';
import { HORDE_CARDS, zombieDeckSize } from './rules/horde.ts';
import { keep } from './rules/keep.ts';
import { play } from './rules/play.ts';
import { eat, succumb } from './rules/rescue.ts';
import { waitsOf } from './rules/round.ts';
import { talliesOf } from './rules/scenario.ts';
import { setUp } from './rules/setup.ts';
import { winnersOf } from './rules/winning.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeState } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { callsForDm } from './wording/hand.ts';
import { wording } from './wording/index.ts';

/** Medians from the simulator, for one to six players: the waits, and the rounds that their zombie cards are enough for. */
const MEASURED = {
  printed: { waits: [1, 11, 31, 50, 71, 92], rounds: [5, 10, 15, 20, 25, 30] },
  quick: { waits: [1, 6, 7, 9, 10, 12], rounds: [4, 6, 8, 10, 12, 14] },
};

/** In proportion to the length of this game. */
function expectedWaits(pack: Pack, { variant, seats, options }: Setup): number {
  const quick = options.pace === 'quick';
  const { waits, rounds } = MEASURED[quick ? 'quick' : 'printed'];
  const { start, lastTurn = Infinity } = pack.scenarios[variant] ?? {};
  const cards = start?.zombieDeckSize ?? zombieDeckSize(pack, seats, quick);
  const share = Math.min(cards / HORDE_CARDS, lastTurn) / at(rounds, seats - 1);
  return seats === 1 ? 1 : Math.ceil(at(waits, seats - 1) * share);
}

function outcomeOf(pack: Pack, { position }: State): Outcome | undefined {
  if (!position.over) return undefined;
  const winners = winnersOf(pack, position);
  const score = scenarioScore(pack.scenarios[position.scenario ?? STANDARD], talliesOf(pack, position));
  return score === undefined ? { winners } : { winners, score };
}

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
    verbs: [play(pack), keep(pack), eat(pack), succumb(pack), change(pack)],
    layout: (input) => layout(pack, input),
    waiting: ({ position }) => waitsOf(position),
    view: (state, viewer) => viewOf(pack, state, viewer),
    outcome: (state) => outcomeOf(pack, state),

    computer: (view, moves) => computer(pack, view, moves),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    standingOrders: standingOrders(pack),
    callsForDm,
    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    audit: audit(pack),
  });
}

export const hide: Ruleset<Components, Game<State, View, Event>> = defineRuleset({
  id: 'hide',
  schema: componentsSchema,
  faults,
  make: (components) => gameOf(packOf(components)),
});
