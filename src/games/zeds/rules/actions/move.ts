import type { Message } from '../../../../engine/index.ts';
import { distance, space, type SpaceId } from '../../components/map.ts';
import { message, t } from '../../locales/index.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, nameOf, placeOf, shortOf } from '../../wording/names.ts';
import { attackDetail, spaceDetail } from '../../wording/odds.ts';
import { fight } from '../fighting/melee.ts';
import { meleeChances, meleeOdds } from '../fighting/odds.ts';
import { deliverComponent } from '../fighting/retreat.ts';
import { can, foesAt, hasFoes, hasRoom, isHero } from '../pieces.ts';
import type { Play } from '../play.ts';
import {
  announce,
  oneMoveOnly,
  readyUnits,
  refuseFor,
  spaceNamed,
  spendAction,
  typeJust,
  UNIT,
  withFreeNote,
  type Action,
} from './action.ts';

export interface Route {
  readonly unit: Unit;
  readonly to: SpaceId;
  /** The last space before `to`, which a beaten attacker falls back to. */
  readonly via: SpaceId;
  readonly throughCentre: boolean;
}

function allowance(position: Position, unit: Unit): number {
  const printed = isHero(unit) ? (can(unit, 'fast') ? 5 : 4) : 2;
  return Math.max(1, printed + position.modifiers.pace);
}

/** Civilians have no business indoors: those in the Hospital are carried there. */
function isIndoors(at: SpaceId): boolean {
  return at === 'hospital' || at === 'lab';
}

interface Leg extends Omit<Route, 'unit'> {
  readonly steps: number;
  /** The index of the last leg that goes on from this one. */
  last: number;
}

const LEGS = new Map<SpaceId, readonly Leg[]>();

/** Every walk from a space over an empty map, each followed by those that extend it. */
function legsFrom(origin: SpaceId): readonly Leg[] {
  const known = LEGS.get(origin);
  if (known) return known;
  const legs: Leg[] = [];
  const walk = (via: SpaceId, behind: SpaceId, steps: number, passedCentre: boolean): void => {
    for (const to of space(via).neighbours) {
      // The Centre, Hospital and Laboratory form a triangle, which there is no point in going round.
      const roundabout = via !== behind && space(to).road === undefined && space(behind).road === undefined;
      if (to === behind || roundabout || space(to).ground === 'start') continue;
      const leg = { to, via, steps, throughCentre: passedCentre || to === 'centre', last: 0 };
      legs.push(leg);
      walk(to, via, steps + 1, leg.throughCentre);
      leg.last = legs.length - 1;
    }
  };
  walk(origin, origin, 1, false);
  LEGS.set(origin, legs);
  return legs;
}

/** Where these units can get to, among the spaces that `wanted` accepts. Foes end a move, and so does Chaos. */
function routesOf(
  position: Position,
  units: readonly Unit[],
  wanted: (to: SpaceId, hostile: boolean) => boolean,
): Route[] {
  const routes: Route[] = [];
  const foes = new Set(position.foes.map(({ at }) => at));
  for (const unit of units) {
    const [legs, most, stealthy, hero] = [
      legsFrom(unit.at),
      allowance(position, unit),
      can(unit, 'stealth'),
      isHero(unit),
    ];
    for (let index = 0, leg = legs[0]; leg; leg = legs[++index]) {
      const { to, via, throughCentre } = leg;
      const hostile = foes.has(to);
      if ((hero || !isIndoors(to)) && wanted(to, hostile)) routes.push({ unit, to, via, throughCentre });
      if (leg.steps === most || hostile || (!stealthy && position.chaos.includes(to))) index = leg.last;
    }
  }
  return routes;
}

function movers(position: Position): Unit[] {
  return readyUnits(position).filter(({ moved, released }) => released && !moved);
}

function travel(play: Play, { unit, to, throughCentre }: Route, kind: 'moved' | 'charged'): void {
  const { position } = play;
  spendAction(position, unit);
  announce(play, { kind, unit: unit.id, from: unit.at, to });
  unit.at = to;
  unit.moved = true;
  unit.restoring = position.chaos.includes(to) && !can(unit, 'stealth');
  if (throughCentre) deliverComponent(play, unit);
}

function walkingDistance(from: SpaceId, to: SpaceId): number {
  const [a, b] = [space(from), space(to)];
  if (a.ground !== 'indoors' && b.ground !== 'indoors') return distance(from, to);
  return a.step + b.step + 1;
}

function whyNot(position: Position, [who, where]: readonly string[], verb: 'move' | 'attack'): Message {
  return refuseFor(position, who, (unit) => {
    const to = spaceNamed(where);
    if (!unit.released) return message('refuse-not-released', { unit: nameOf(unit.id, '.opening') });
    if (unit.moved) return oneMoveOnly(unit);
    if (!to) return message('refuse-no-destination', { example: `${verb} ${unit.id} f2` });
    const [code, steps, most] = [codeOf(to), walkingDistance(unit.at, to), allowance(position, unit)];
    if (to === unit.at) return message('refuse-already-there');
    if (space(to).ground === 'start') return message('refuse-enter-start', { space: code });
    if (isIndoors(to) && !isHero(unit)) return message('refuse-civilians-indoors');
    if (steps > most) return message('refuse-too-far', { space: code, steps, unit: nameOf(unit.id), most });
    if (routesOf(position, [unit], (each) => each === to).length === 0) {
      return message('refuse-way-blocked', { space: code });
    }
    if (!hasRoom(position, to)) return message('refuse-space-taken', { space: code });
    if (verb === 'move' && hasFoes(position, to))
      return message('refuse-must-attack', { space: code, move: `attack ${unit.id} ${to}` });
    if (verb === 'attack' && !hasFoes(position, to))
      return message('refuse-nobody-to-attack', { space: code, move: `move ${unit.id} ${to}` });
    return typeJust(verb, unit.id, to);
  });
}

export const move: Action<Route> = {
  name: 'move',
  parameters: [UNIT, { name: 'to', summary: message('parameter-destination') }],
  options(position) {
    const taken = new Set(position.units.map(({ at }) => at).filter((at) => space(at).road));
    return routesOf(position, movers(position), (to, hostile) => !hostile && !taken.has(to));
  },
  argsOf: ({ unit, to }) => [unit.id, to],
  offer: (position, { unit, to }) => ({
    label: t('offer-move', { unit: shortOf(unit.id), place: placeOf(to, '.label') }),
    detail: withFreeNote(position, unit, spaceDetail(position, unit, to)),
    group: isHero(unit) ? t('offer-move.hero', { unit: shortOf(unit.id) }) : t('offer-move.civilians'),
  }),
  carryOut: (play, route) => travel(play, route, 'moved'),
  refuse: (position, args) => whyNot(position, args, 'move'),
};

/** Whether an attack is more likely than not to cost the unit. */
export function isReckless(position: Position, { unit, to }: Route): boolean {
  return meleeChances(unit, meleeOdds(position, unit, foesAt(position, to), 'attacking').column).out > 0.5;
}

export const attack: Action<Route> = {
  name: 'attack',
  parameters: [UNIT, { name: 'at', summary: message('parameter-target') }],
  options: (position) => routesOf(position, movers(position), (_, hostile) => hostile),
  argsOf: ({ unit, to }) => [unit.id, to],
  offer(position, route) {
    const { unit, to } = route;
    const odds = meleeOdds(position, unit, foesAt(position, to), 'attacking');
    const reckless = isHero(unit) && isReckless(position, route);
    return {
      label: t('offer-attack', { unit: shortOf(unit.id), space: codeOf(to) }),
      detail: withFreeNote(position, unit, attackDetail(unit, odds)),
      ...(reckless && {
        confirm: t('offer-attack.confirm', { unit: shortOf(unit.id) }),
      }),
    };
  },
  carryOut(play, route) {
    travel(play, route, 'charged');
    fight(play, route.unit, 'attacking', route.via);
  },
  refuse: (position, args) => whyNot(position, args, 'attack'),
};
