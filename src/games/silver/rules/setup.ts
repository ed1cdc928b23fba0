import {
  cut,
  pileOf,
  seatsOf,
  type Chance,
  type Pile,
  type Referee,
  type Setup,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import {
  byExit,
  type Exit,
  type ExitCard,
  type Item,
  type Mission,
  type MissionId,
  type Pack,
} from '../pack/index.ts';
import type { Infection, Position, State } from '../state.ts';
import { stageScenario } from './opening.ts';
import { noTimeDeck, trackOf } from './rounds/track.ts';
import { missionOf } from './traits.ts';

function infectionDeck(pack: Pack, { fever }: Mission, seats: number): Infection[] {
  const others = seats - 1;
  return [
    ...Array<Infection>(fever?.spare ?? pack.infection.clean * others).fill('clean'),
    ...Array<Infection>(pack.infection.infected * others).fill('infected'),
  ];
}

function stockOf(pack: Pack, fullArsenal: boolean): Record<Item, number> {
  return Object.fromEntries(
    pack.items.all.map(({ id, stock, fullStock = stock }) => [id, fullArsenal ? fullStock : stock]),
  );
}

function openingPosition(pack: Pack, mission: MissionId, { seats, options }: Setup, first: number): Position {
  const { faceUp, special, scenario } = missionOf(pack, { mission });
  const round = scenario?.start?.round ?? 0;
  const rules = {
    short: options.length === 'short',
    anyoneFlies: options.pilot === 'anyone',
    askTies: options.ties === 'ask',
    ...(options.guards === 'none' && { unguarded: true as const }),
  };
  const track = trackOf(pack, { mission, rules });
  return {
    mission,
    ...(pack.map && { map: pack.map }),
    rules,
    picks: seatsOf(seats).map(() => null),
    players: [],
    zombies: [],
    buildings: pack.city.buildings.map(({ boxes }) => ({ checked: false, explored: false, boxes })),
    doors: pack.city.doors.map(() => ({ open: false, barricades: 0 })),
    sites: pack.city.sites.map(() => null),
    exits: byExit((exit) => ({ card: faceUp[exit] ?? null, gone: false })),
    looked: false,
    special: special ? { status: 'waiting', holder: null } : null,
    stock: stockOf(pack, options.arsenal === 'full'),
    round,
    level: (track.marks.findLast((mark) => mark.round <= round) ?? track).level,
    events: [],
    first,
    turn: { seat: first, stamina: 0, dealing: null },
    question: null,
    ending: null,
    ...(options.pace === 'chat' && { chat: { turns: [], haunts: [] } }),
  };
}

function dealExits(
  pack: Pack,
  { faceUp, dealt }: Mission,
  chance: Chance,
): Pick<State['piles'], 'exits' | 'spareExits'> {
  const spareExits = byExit((exit): Pile<ExitCard> =>
    faceUp[exit] ? pileOf() : chance.shuffle(exit, pack.exitDecks[exit].cards),
  );
  const stacked = (exit: Exit): number => dealt[exit] ?? pack.exitDecks[exit].dealt;
  return { exits: byExit((exit) => cut(spareExits[exit], stacked(exit))), spareExits };
}

export function setUp(pack: Pack, setup: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const mission = pack.missions.get(setup.variant);
  const { id, fever } = mission;
  const seats = seatsOf(setup.seats);
  const spareTokens = chance.shuffle('exploration', pack.tokenDeck);
  referee.tell({ kind: 'briefed', mission: id, ...(pack.map && { map: pack.map }) });
  const state: State = {
    position: openingPosition(pack, id, setup, chance.pick('first-player', seats)),
    agenda: [],
    hands: seats.map(() => (fever ? [...Array<Infection>(fever.clean).fill('clean'), 'infected'] : [])),
    picked: seats.map(() => []),
    look: null,
    piles: {
      infection: chance.shuffle('infection', infectionDeck(pack, mission, setup.seats)),
      indoor: chance.shuffle('indoor', [...pack.indoor.keys()]),
      looting: chance.shuffle('looting', [...pack.looting.keys()]),
      events: chance.shuffle('event', pack.events.ids),
      noTime: chance.shuffle('no-time', noTimeDeck(pack, { mission: id })),
      sites: pack.city.sites.map(() => cut(spareTokens, 1)),
      spareTokens,
      ...dealExits(pack, mission, chance),
    },
    discards: { infection: [], indoor: [], looting: [], noTime: [] },
    turned: [],
    lastHadChance: false,
  };
  stageScenario(pack, state, referee);
  return state;
}
