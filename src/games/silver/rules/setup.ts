import {
  at,
  type Chance,
  cut,
  type Pile,
  pileOf,
  type Referee,
  seatsOf,
  type Setup,
} from '../../../engine/index.ts';
import { city, type Exit } from '../components/city.ts';
import { EVENT_IDS } from '../components/event-cards.ts';
import { EXIT_DECKS, type ExitCard } from '../components/exits.ts';
import { EXPLORATION_TOKENS } from '../components/exploration.ts';
import { INDOOR_CARDS } from '../components/indoor.ts';
import { FULL_ARSENAL, ITEMS, type Item } from '../components/items.ts';
import { LOOTING_CARDS } from '../components/looting.ts';
import { MISSION_IDS, MISSIONS, type MissionId } from '../components/missions.ts';
import { NO_TIME_DECK, trackOf } from '../components/track.ts';
import type { Event } from '../events.ts';
import type { Infection, Position, State } from '../state.ts';

const WAREHOUSE_BOXES = 4;
/** The clean cards that Keep running leaves in the box, for its medkits. */
const SPARE_CLEAN_CARDS = 16;

function byExit<Value>(valueOf: (exit: Exit) => Value): Record<Exit, Value> {
  return { heliport: valueOf('heliport'), pier: valueOf('pier'), bridge: valueOf('bridge') };
}

function infectionDeck(mission: MissionId, seats: number): Infection[] {
  const clean = mission === 'keep-running' ? SPARE_CLEAN_CARDS : 6 * (seats - 1);
  return [...Array<Infection>(clean).fill('clean'), ...Array<Infection>(seats - 1).fill('infected')];
}

function stockOf(fullArsenal: boolean): Record<Item, number> {
  const { rifle, shotgun, gun, axe, bat, medkit, barricade, ammo } = ITEMS;
  return {
    rifle: rifle.stock,
    shotgun: shotgun.stock,
    gun: gun.stock,
    axe: axe.stock,
    bat: bat.stock,
    medkit: medkit.stock,
    barricade: barricade.stock,
    ammo: ammo.stock,
    ...(fullArsenal && FULL_ARSENAL),
  };
}

function openingPosition(mission: MissionId, { seats, options }: Setup, first: number): Position {
  const { faceUp, special } = MISSIONS[mission];
  const rules = {
    short: options.length === 'short',
    anyoneFlies: options.pilot === 'anyone',
    askTies: options.ties === 'ask',
  };
  return {
    mission,
    rules,
    picks: seatsOf(seats).map(() => null),
    players: [],
    zombies: [],
    buildings: city.buildings.map(({ landmark }) => ({
      checked: false,
      explored: false,
      boxes: landmark === 'warehouse' ? WAREHOUSE_BOXES : Number(landmark !== undefined),
    })),
    doors: city.doors.map(() => ({ open: false, barricades: 0 })),
    sites: city.sites.map(() => null),
    exits: byExit((exit) => ({ card: faceUp?.[exit] ?? null, gone: false })),
    looked: false,
    special: special ? { status: 'waiting', holder: null } : null,
    stock: stockOf(options.arsenal === 'full'),
    round: 0,
    level: trackOf(rules).startLevel,
    events: [],
    first,
    turn: { seat: first, stamina: 0, dealing: null },
    question: null,
    ending: null,
  };
}

function dealExits(mission: MissionId, chance: Chance): Pick<State['piles'], 'exits' | 'spareExits'> {
  const { faceUp, pierCards } = MISSIONS[mission];
  const spareExits = byExit((exit): Pile<ExitCard> =>
    faceUp?.[exit] ? pileOf() : chance.shuffle(exit, EXIT_DECKS[exit].cards),
  );
  const dealt = (exit: Exit): number => (exit === 'pier' ? pierCards : undefined) ?? EXIT_DECKS[exit].dealt;
  return { exits: byExit((exit) => cut(spareExits[exit], dealt(exit))), spareExits };
}

export function setUp(setup: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const mission = at(
    MISSION_IDS,
    MISSION_IDS.findIndex((id) => id === setup.variant),
  );
  const seats = seatsOf(setup.seats);
  const spareTokens = chance.shuffle('exploration', EXPLORATION_TOKENS);
  referee.tell({ kind: 'briefed', mission });
  return {
    position: openingPosition(mission, setup, chance.pick('first-player', seats)),
    agenda: [],
    hands: seats.map(() => []),
    picked: seats.map(() => []),
    look: null,
    piles: {
      infection: chance.shuffle('infection', infectionDeck(mission, setup.seats)),
      indoor: chance.shuffle('indoor', [...INDOOR_CARDS.keys()]),
      looting: chance.shuffle('looting', [...LOOTING_CARDS.keys()]),
      events: chance.shuffle('event', EVENT_IDS),
      noTime: chance.shuffle('no-time', NO_TIME_DECK),
      sites: city.sites.map(() => cut(spareTokens, 1)),
      spareTokens,
      ...dealExits(mission, chance),
    },
    discards: { infection: [], indoor: [], looting: [], noTime: [] },
    turned: [],
    lastHadChance: false,
    ...(mission === 'keep-running' && { hands: [['clean', 'clean', 'infected']] }),
  };
}
