import type { Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { distance, space, type Space, type SpaceId } from '../../pack/map.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, nameOf, placeOf, shortOf } from '../../wording/names.ts';
import { attackDetail, spaceDetail } from '../../wording/odds.ts';
import { exampleSpace } from '../../wording/setting.ts';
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

function allowance(pack: Pack, position: Position, unit: Unit): number {
  const printed = isHero(pack, unit) ? (can(pack, unit, 'fast') ? 5 : 4) : 2;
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

const LEGS = new WeakMap<Space, readonly Leg[]>();

/** Every walk from a space over an empty map, each followed by those that extend it. */
function legsFrom(pack: Pack, origin: SpaceId): readonly Leg[] {
  const known = LEGS.get(space(pack, origin));
  if (known) return known;
  const legs: Leg[] = [];
  const walk = (via: SpaceId, behind: SpaceId, steps: number, passedCentre: boolean): void => {
    for (const to of space(pack, via).neighbours) {
      // The Centre, Hospital and Laboratory form a triangle, which there is no point in going round.
      const roundabout =
        via !== behind && space(pack, to).road === undefined && space(pack, behind).road === undefined;
      if (to === behind || roundabout || space(pack, to).ground === 'start') continue;
      const leg = { to, via, steps, throughCentre: passedCentre || to === 'centre', last: 0 };
      legs.push(leg);
      walk(to, via, steps + 1, leg.throughCentre);
      leg.last = legs.length - 1;
    }
  };
  walk(origin, origin, 1, false);
  LEGS.set(space(pack, origin), legs);
  return legs;
}

/** Where these units can get to, among the spaces that `wanted` accepts. Foes end a move, and so does Chaos. */
function routesOf(
  pack: Pack,
  position: Position,
  units: readonly Unit[],
  wanted: (to: SpaceId, hostile: boolean) => boolean,
): Route[] {
  const routes: Route[] = [];
  const foes = new Set(position.foes.map(({ at }) => at));
  for (const unit of units) {
    const [legs, most, stealthy, hero] = [
      legsFrom(pack, unit.at),
      allowance(pack, position, unit),
      can(pack, unit, 'stealth'),
      isHero(pack, unit),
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

/** Whether a unit could stop in a space now, if no other unit held it. */
export function canWalkTo(pack: Pack, position: Position, unit: Unit, goal: SpaceId): boolean {
  if (!unit.released || unit.moved || walkingDistance(pack, unit.at, goal) > allowance(pack, position, unit))
    return false;
  return routesOf(pack, position, [unit], (to, hostile) => to === goal && !hostile).length > 0;
}

function movers(pack: Pack, position: Position): Unit[] {
  return readyUnits(pack, position).filter(({ moved, released }) => released && !moved);
}

function travel(pack: Pack, play: Play, { unit, to, throughCentre }: Route, kind: 'moved' | 'charged'): void {
  const { position } = play;
  spendAction(pack, position, unit);
  announce(play, { kind, unit: unit.id, from: unit.at, to });
  unit.at = to;
  unit.moved = true;
  unit.restoring = position.chaos.includes(to) && !can(pack, unit, 'stealth');
  if (throughCentre) deliverComponent(play, unit);
}

function walkingDistance(pack: Pack, from: SpaceId, to: SpaceId): number {
  const [a, b] = [space(pack, from), space(pack, to)];
  if (a.ground !== 'indoors' && b.ground !== 'indoors') return distance(pack, from, to);
  return a.step + b.step + 1;
}

function whyNot(
  pack: Pack,
  position: Position,
  [who, where]: readonly string[],
  verb: 'move' | 'attack',
): Message {
  return refuseFor(pack, position, who, (unit) => {
    const to = spaceNamed(pack, where);
    if (!unit.released) return message('refuse-not-released', { unit: nameOf(pack, unit.id, '.opening') });
    if (unit.moved) return oneMoveOnly(pack, unit);
    if (!to)
      return message('refuse-no-destination', { example: `${verb} ${unit.id} ${exampleSpace(pack, 2)}` });
    const [code, steps, most] = [
      codeOf(pack, to),
      walkingDistance(pack, unit.at, to),
      allowance(pack, position, unit),
    ];
    if (to === unit.at) return message('refuse-already-there');
    if (space(pack, to).ground === 'start') return message('refuse-enter-start', { space: code });
    if (isIndoors(to) && !isHero(pack, unit)) return message('refuse-civilians-indoors');
    if (steps > most)
      return message('refuse-too-far', { space: code, steps, unit: nameOf(pack, unit.id), most });
    if (routesOf(pack, position, [unit], (each) => each === to).length === 0) {
      return message('refuse-way-blocked', { space: code });
    }
    if (!hasRoom(pack, position, to)) return message('refuse-space-taken', { space: code });
    if (verb === 'move' && hasFoes(position, to))
      return message('refuse-must-attack', { space: code, move: `attack ${unit.id} ${to}` });
    if (verb === 'attack' && !hasFoes(position, to))
      return message('refuse-nobody-to-attack', { space: code, move: `move ${unit.id} ${to}` });
    return typeJust(verb, unit.id, to);
  });
}

export const move: Action<Route> = {
  name: 'move',
  parameters: ['unit', 'destination'],
  options(pack, position) {
    const taken = new Set(position.units.map(({ at }) => at).filter((at) => space(pack, at).road));
    return routesOf(pack, position, movers(pack, position), (to, hostile) => !hostile && !taken.has(to));
  },
  argsOf: ({ unit, to }) => [unit.id, to],
  offer: (pack, position, { unit, to }) => ({
    label: t('offer-move', { unit: shortOf(pack, unit.id), place: placeOf(pack, to, '.label') }),
    detail: withFreeNote(pack, position, unit, spaceDetail(pack, position, unit, to)),
    group: isHero(pack, unit)
      ? t('offer-move.hero', { unit: shortOf(pack, unit.id) })
      : t('offer-move.civilians'),
  }),
  carryOut: (pack, play, route) => travel(pack, play, route, 'moved'),
  refuse: (pack, position, args) => whyNot(pack, position, args, 'move'),
};

/** Whether an attack is more likely than not to cost the unit. */
export function isReckless(pack: Pack, position: Position, { unit, to }: Route): boolean {
  return (
    meleeChances(pack, unit, meleeOdds(pack, position, unit, foesAt(position, to), 'attacking').column).out >
    0.5
  );
}

export const attack: Action<Route> = {
  name: 'attack',
  parameters: ['unit', 'target'],
  options: (pack, position) => routesOf(pack, position, movers(pack, position), (_, hostile) => hostile),
  argsOf: ({ unit, to }) => [unit.id, to],
  offer(pack, position, route) {
    const { unit, to } = route;
    const odds = meleeOdds(pack, position, unit, foesAt(position, to), 'attacking');
    const reckless = isHero(pack, unit) && isReckless(pack, position, route);
    return {
      label: t('offer-attack', { unit: shortOf(pack, unit.id), space: codeOf(pack, to) }),
      detail: withFreeNote(pack, position, unit, attackDetail(pack, unit, odds)),
      ...(reckless && {
        confirm: t('offer-attack.confirm', { unit: shortOf(pack, unit.id) }),
      }),
    };
  },
  carryOut(pack, play, route) {
    travel(pack, play, route, 'charged');
    fight(pack, play, route.unit, 'attacking', route.via);
  },
  refuse: (pack, position, args) => whyNot(pack, position, args, 'attack'),
};
