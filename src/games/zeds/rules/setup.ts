import {
  cut,
  removeOne,
  stackOn,
  sumOf,
  type Chance,
  type Pile,
  type Referee,
  type Setup,
} from '../../../engine/index.ts';
import { ORDINARY_EVENTS } from '../components/cards.ts';
import { CIVILIAN_IDS, ZED_IDS, type UnitId } from '../components/counters.ts';
import { DIFFICULTIES, DIFFICULTY_IDS, type Difficulty } from '../components/difficulty.ts';
import { LAST_STACK, UPPER_STACK, UPPER_STACKS } from '../components/event-deck.ts';
import { BRAINS, NATIONAL_GUARD, SPECIAL_EVENTS } from '../components/events-special.ts';
import { FATE_CARDS } from '../components/fate.ts';
import { HERO_IDS, STOCKPILE, type HeroId } from '../components/heroes.ts';
import { ROADS, spaceOn, START_STEP, VILLAGES, type SpaceId } from '../components/map.ts';
import type { Event } from '../events.ts';
import type { Position, State, Unit } from '../state.ts';
import { can, idsOf } from './pieces.ts';
import { next, playOf, rollDice, type Answer } from './play.ts';
import { adjust } from './stocks.ts';

/** The Guard lies among the bottom eight. Each stack of twenty above has two Brains! and two special cards. */
function stackEvents(chance: Chance): Pile<string> {
  const ordinary = chance.shuffle('event', idsOf(ORDINARY_EVENTS));
  const brains = chance.shuffle('event', idsOf(BRAINS));
  const special = chance.shuffle('event', idsOf(SPECIAL_EVENTS));
  const deck = cut(ordinary, LAST_STACK.ordinary);
  chance.reshuffle('event', deck, [NATIONAL_GUARD.id]);
  for (let stacks = 0; stacks < UPPER_STACKS; stacks++) {
    const stack = cut(ordinary, UPPER_STACK.ordinary);
    stackOn(stack, cut(brains, UPPER_STACK.brains));
    stackOn(stack, cut(special, UPPER_STACK.special));
    chance.reshuffle('event', stack);
    stackOn(deck, stack);
  }
  return deck;
}

function freshUnit(id: UnitId, at: SpaceId): Unit {
  return { id, at, hits: 0, released: true, moved: false, restoring: false };
}

/** All that is forgotten between turns. */
export function freshTurn(): Pick<Position, 'actions' | 'acted' | 'modifiers' | 'conditions' | 'used'> {
  const modifiers = { melee: 0, gunfire: 0, forage: 0, science: 0, pace: 0 };
  return { actions: 0, acted: false, modifiers, conditions: [], used: [] };
}

function barePosition(difficulty: Difficulty, together: boolean): Position {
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
    infection: DIFFICULTIES[difficulty].infection,
    research: 0,
    bestResearch: 0,
    component: { kind: 'unknown' },
    units: [],
    reserve: [...HERO_IDS],
    fallen: [],
    foes: [],
    cup: [...ZED_IDS],
    kills: 0,
    folk: VILLAGES.map((at) => ({ id: at, at, fleeing: false, moved: false })),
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

export function setUp({ options }: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const difficulty = DIFFICULTY_IDS.find((id) => id === options.difficulty) ?? 'standard';
  const { stores } = DIFFICULTIES[difficulty];
  const position = barePosition(difficulty, options.command === 'together');
  const state = {
    position,
    eventDeck: stackEvents(chance),
    fateDeck: chance.shuffle('fate', idsOf(FATE_CARDS)),
  };

  const dice = rollDice(playOf(state, referee), 'stocks', 3);
  position.supplies = stores + sumOf(dice.slice(0, 2), Number);
  position.ammo = stores + sumOf(dice.slice(2), Number);
  referee.tell({ kind: 'stocked', dice, supplies: position.supplies, ammo: position.ammo });

  for (const road of ROADS) {
    position.foes.push({
      id: drawLot(chance, 'cup', position.cup),
      at: spaceOn(road, START_STEP),
      hits: 0,
      traits: [],
    });
  }
  const civilians = [...CIVILIAN_IDS];
  for (const at of VILLAGES)
    position.units.push({ ...freshUnit(drawLot(chance, 'civilians', civilians), at), released: false });
  for (const id of civilians) position.units.push(freshUnit(id, 'centre'));
  return state;
}

export function enlist(position: Position, id: HeroId): void {
  const hero = freshUnit(id, 'centre');
  removeOne(position.reserve, id);
  position.units.push(hero);
  if (!can(hero, 'stockpile')) return;
  adjust(position, 'supplies', STOCKPILE.supplies);
  adjust(position, 'ammo', STOCKPILE.ammo);
}

/** The other Heroes are drawn only after the first is chosen. */
export function chooseHero(position: Position): Answer[] {
  return position.reserve.map((id) => ({
    pick: { kind: 'hero', id },
    act(play) {
      enlist(position, id);
      const ids: HeroId[] = [];
      while (ids.length < DIFFICULTIES[position.difficulty].heroes - 1) {
        const drawn = play.referee.chance.pick('hero', position.reserve);
        enlist(position, drawn);
        ids.push(drawn);
      }
      play.referee.tell({ kind: 'heroes', ids });
      next(position, { kind: 'turn' });
    },
  }));
}
