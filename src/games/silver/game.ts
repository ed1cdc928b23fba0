import { at, defineGame, type Game, type Setup, type Variant } from '../../engine/index.ts';
import { audit } from './audit.ts';
import { baselines, levels } from './computer/baselines.ts';
import { computer, standingOrders } from './computer/index.ts';
import { plans } from './computer/plans.ts';
import { BEST } from './computer/style.ts';
import type { Event } from './events.ts';
import { layout } from './layout/index.ts';
import { lesson } from './lesson.ts';
import { message } from './locales/index.ts';
import { optionsOf } from './options.ts';
import type { Pack } from './pack/index.ts';
import { reviewer } from './review/index.ts';
import { verbs, waiting } from './rules/index.ts';
import { outcomeOf } from './rules/rounds/score.ts';
import { setUp } from './rules/setup.ts';
import { fitsPack } from './saves.ts';
import { stateSchema, type State } from './state.ts';
import { upgradeEvent, upgradeState, upgradeView } from './upgrades.ts';
import { viewOf, type View } from './view.ts';
import { wording } from './wording/index.ts';
import { LADDER, suggestions } from './suggestions.ts';

/** From simulated games with every seat taken. */
const SHORT_WAITS = 9.5;

/** At chat pace, a wait for each round or so, however many play. */
const CHAT_WAITS = 1.4;

function waitsOf(pack: Pack, { variant, seats, options }: Setup): number {
  const each = options.length === 'short' ? SHORT_WAITS : pack.missions.get(variant).waits;
  return seats === 1 ? 1 : Math.round(each * (options.pace === 'chat' ? CHAT_WAITS : seats));
}

export function gameOf(pack: Pack): Game<State, View, Event> {
  const variants = pack.missions.all.map(({ id, name, summary, players }): Variant => ({
    id,
    name,
    summary,
    players,
  }));
  return defineGame<State, View, Event>({
    id: 'silver',
    name: message('game-name'),
    shortName: message('game-short-name'),
    tagline: message('game-tagline'),
    credit: message('game-credit'),
    variants: [at(variants, 0), ...variants.slice(1)],
    options: optionsOf(pack),
    waits: (setup) => waitsOf(pack, setup),
    rulesVersion: 2,
    saves: {
      version: 2,
      schema: stateSchema.refine(
        (state) => fitsPack(pack, state),
        'It holds something that its pack does not',
      ),
      upgradeState,
      upgradeEvent,
      upgradeView,
    },
    setup: (setup, referee) => setUp(pack, setup, referee),
    verbs: verbs(pack),
    layout: (input) => layout(pack, input),
    waiting,
    view: (state, viewer) => viewOf(pack, state, viewer),
    outcome: (state) => outcomeOf(pack, state),
    computer: computer(pack, BEST),
    levels: levels(pack),
    baselines: baselines(pack),
    computerNames: ([1, 2, 3, 4, 5, 6] as const).map((number) => message(`computer-${number}`)),
    standIn: (view) => ({ ...view, look: null }),
    standingOrders: standingOrders(pack),
    plans: plans(pack),
    // Every card and every look brings a DM, whatever it shows.
    callsForDm: (_, events) => events.some(({ kind }) => kind === 'card-seen' || kind === 'heliport-seen'),
    wording: wording(pack),
    pictures: async () => (await import('./pictures/index.ts')).pictures(pack),
    lesson,
    suggestions,
    ladder: LADDER,
    reviewer: reviewer(pack),
    audit: audit(pack),
  });
}
