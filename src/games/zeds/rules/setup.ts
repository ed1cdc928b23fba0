import {
  at,
  cut,
  pileOf,
  removeOne,
  stackOn,
  sumOf,
  type Chance,
  type Pile,
  type Referee,
  type Setup,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { HeroId, UnitId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, type SpaceId } from '../pack/map.ts';
import { siegeOf, type Siege, type Start } from '../pack/sieges.ts';
import { DIFFICULTY_IDS, type Difficulty } from '../pack/tables.ts';
import type { Position, State, Unit } from '../state.ts';
import { fateDeckOf } from './cards/held-cards.ts';
import { can, idsOf } from './pieces.ts';
import { next, playOf, rollDice, type Answer, type Play } from './play.ts';
import { adjust } from './stocks.ts';

/** Dealt from the bottom stack upwards. */
function stackEvents({ piles, stacks }: Siege, chance: Chance): Pile<string> {
  const shuffledPiles = piles.map((pile) => chance.shuffle('event', pile));
  const deck = pileOf<string>();
  for (const { shares, size } of stacks.toReversed()) {
    const stack = pileOf<string>();
    for (const { pile, count } of shares) stackOn(stack, cut(at(shuffledPiles, piles.indexOf(pile)), count));
    chance.reshuffle('event', stack);
    stackOn(deck, cut(stack, size));
  }
  return deck;
}

function freshUnit(id: UnitId, where: SpaceId): Unit {
  return { id, at: where, hits: 0, released: true, moved: false, restoring: false };
}

/** All that is forgotten between turns. */
export function freshTurn(): Pick<Position, 'actions' | 'acted' | 'modifiers' | 'conditions' | 'used'> {
  const modifiers = { melee: 0, gunfire: 0, forage: 0, science: 0, pace: 0 };
  return { actions: 0, acted: false, modifiers, conditions: [], used: [] };
}

function barePosition(pack: Pack, difficulty: Difficulty, together: boolean): Position {
  return {
    difficulty,
    together,
    handovers: 0,
    decided: false,
    events: [],
    ...freshTurn(),
    speechGiven: false,
    supplies: 0,
    ammo: 0,
    infection: pack.difficulties[difficulty].infection,
    research: 0,
    bestResearch: 0,
    component: { kind: 'unknown' },
    units: [],
    reserve: [...pack.heroIds],
    fallen: [],
    foes: [],
    cup: [...pack.zedIds],
    kills: 0,
    folk: pack.villages.map((id) => ({ id, at: id, fleeing: false, moved: false })),
    camp: [],
    gone: [],
    chaos: [],
    barricades: [],
    held: [],
    drawn: [],
    fateDiscards: [],
    agenda: [{ kind: 'hero' }],
    result: null,
    undrawn: [],
  };
}

function drawLot<T>(chance: Chance, name: string, lots: T[]): T {
  const lot = chance.pick(name, lots);
  removeOne(lots, lot);
  return lot;
}

function stockUp(pack: Pack, play: Play, { supplies, ammo }: Partial<Start>): void {
  const { position } = play;
  const { stores } = pack.difficulties[position.difficulty];
  const dice = rollDice(play, 'stocks', 3);
  position.supplies = supplies ?? stores + sumOf(dice.slice(0, 2), Number);
  position.ammo = ammo ?? stores + sumOf(dice.slice(2), Number);
  if (supplies === undefined && ammo === undefined)
    play.referee.tell({ kind: 'stocked', dice, supplies: position.supplies, ammo: position.ammo });
}

function placeFoes(pack: Pack, { position, referee }: Play, { foes }: Partial<Start>): void {
  position.foes = foes
    ? Object.entries(foes).map(([id, foe]) => ({ id, ...foe, traits: [...new Set(foe.traits)] }))
    : pack.roads.map((road) => ({
        id: drawLot(referee.chance, 'cup', position.cup),
        at: roadOf(pack, road).start,
        hits: 0,
        traits: [],
      }));
  position.cup = position.cup.filter((id) => !idsOf(position.foes).includes(id));
}

function placeCivilians(pack: Pack, { position, referee }: Play): void {
  const civilians = [...pack.civilianIds];
  for (const village of pack.villages)
    position.units.push({
      ...freshUnit(drawLot(referee.chance, 'civilians', civilians), village),
      released: false,
    });
  for (const id of civilians) position.units.push(freshUnit(id, 'centre'));
}

/** A side that is laid out gets orders before the first Event, so that no game is lost before its first move. */
function layOut(position: Position, start: Start): void {
  const { units, refugees, research } = start;
  position.infection = start.infection ?? position.infection;
  position.research = position.bestResearch = research;
  position.chaos = [...start.chaos];
  position.barricades = [...start.barricades];
  position.held = [...start.held];
  position.folk = position.folk.map((folk) => ({
    ...folk,
    at: refugees[folk.id] ?? folk.at,
    fleeing: folk.id in refugees,
  }));
  if (!units) return;
  position.units = Object.entries(units).map(([id, unit]) => ({
    ...freshUnit(id, unit.at),
    hits: unit.hits,
    released: !unit.home,
  }));
  position.reserve = position.reserve.filter((id) => !Object.hasOwn(units, id));
  position.actions = start.actions;
  position.agenda = [{ kind: 'turn' }, { kind: 'dusk' }, { kind: 'actions' }];
}

export function setUp(pack: Pack, { variant, options }: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const siege = siegeOf(pack, { scenario: variant });
  const start = siege.scenario?.start;
  const difficulty = DIFFICULTY_IDS.find((id) => id === options.difficulty) ?? 'standard';
  const position = {
    ...(options.pace === 'chat' && { pace: 'chat' as const }),
    ...(siege.scenario && { scenario: variant }),
    ...barePosition(pack, difficulty, options.command === 'together'),
  };
  if (start) layOut(position, start);
  const state = {
    position,
    eventDeck: stackEvents(siege, chance),
    fateDeck: chance.shuffle('fate', fateDeckOf(pack, position)),
  };
  const play = playOf(state, referee);
  stockUp(pack, play, start ?? {});
  placeFoes(pack, play, start ?? {});
  if (!start?.units) placeCivilians(pack, play);
  return state;
}

export function isChoosingHero({ agenda }: Position): boolean {
  return agenda.at(-1)?.kind === 'hero';
}

export function enlist(pack: Pack, position: Position, id: HeroId): void {
  const hero = freshUnit(id, 'centre');
  removeOne(position.reserve, id);
  position.units.push(hero);
  if (!can(pack, hero, 'stockpile')) return;
  adjust(position, 'supplies', pack.figures.stockpileSupplies);
  adjust(position, 'ammo', pack.figures.stockpileAmmo);
}

/** The other Heroes are drawn only after the first is chosen. */
export function chooseHero(pack: Pack, position: Position): Answer[] {
  return position.reserve.map((id) => ({
    pick: { kind: 'hero', id },
    act(play) {
      enlist(pack, position, id);
      const ids: HeroId[] = [];
      while (ids.length < pack.difficulties[position.difficulty].heroes - 1) {
        const drawn = play.referee.chance.pick('hero', position.reserve);
        enlist(pack, position, drawn);
        ids.push(drawn);
      }
      play.referee.tell({ kind: 'heroes', ids });
      next(position, { kind: 'turn' });
    },
  }));
}
