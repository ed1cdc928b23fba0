import { between, space, type Space } from '../pack/map.ts';
import { RESEARCH } from '../pack/tables.ts';
import { patients } from '../rules/fighting/recovery.ts';
import { can, hasAntidote } from '../rules/pieces.ts';
import type { Position, Unit } from '../state.ts';
import type { Mind } from './mind.ts';
import { fighterOf } from './pieces.ts';

/** What a unit would be good for in a space, apart from fighting. */
export type Posts = (unit: Unit, place: Space) => number;

/** Whether no foe stands between the Town Centre and a space, or on it. */
function isOpen({ pack }: Mind, position: Position, { road, step }: Space): boolean {
  return !position.foes.some(({ at }) => space(pack, at).road === road && space(pack, at).step <= step);
}

/** The Final Component draws whoever is nearest it outwards, and its carrier home. */
function errands(mind: Mind, position: Position): Posts {
  const { pack, weights } = mind;
  const { component } = position;
  const home = space(pack, 'centre');
  if (component.kind === 'carried') {
    const pull = 0.8 + weights.errand / 4;
    return (unit, place) => (component.by === unit.id ? -pull * Math.min(6, between(place, home)) : 0);
  }
  if (component.kind !== 'lying') return () => 0;
  const goal = space(pack, component.at);
  const pull = isOpen(mind, position, goal) ? weights.errand : 0;
  const nearness = (place: Space): number =>
    place.road === goal.road && place.step <= goal.step ? (place.step / goal.step) ** 2 : 0;
  return (unit, place) => {
    if (place.road !== goal.road) return 0;
    const others = position.units.map(({ id, at }) => (id === unit.id ? 0 : nearness(space(pack, at))));
    return (place === goal ? 2 : 0) + pull * Math.max(0, nearness(place) - Math.max(...others));
  };
}

function indoors(mind: Mind, position: Position): Posts {
  const { pack, weights } = mind;
  const hasWork =
    position.research < RESEARCH.component ||
    (position.component.kind === 'delivered' && !hasAntidote(position));
  const ward = patients(position);
  const staffed = position.units.some((other) => other.at === 'hospital' && can(pack, other, 'science'));
  return (unit, { id: room }) => {
    const scientist = can(pack, unit, 'science');
    if (room === 'lab')
      return scientist && hasWork ? weights.lab * (can(pack, unit, 'virologist') ? 1.5 : 1) : -1;
    if (!scientist) return staffed && unit.hits > 0 ? weights.ward : -1;
    const waiting = ward.filter(({ id }) => id !== unit.id).length + Math.min(1, unit.hits);
    return weights.perPatient * Math.min(4, waiting) * (can(pack, unit, 'surgeon') ? 1.5 : 1) - 0.5;
  };
}

export function postsOf(mind: Mind, position: Position): Posts {
  const { pack, weights, riches } = mind;
  const [errand, room] = [errands(mind, position), indoors(mind, position)];
  const barred = position.barricades.map((at) => space(pack, at).road);
  return (unit, place) => {
    const { ground, road } = place;
    let worth = errand(unit, place);
    if (ground === 'indoors') return worth + room(unit, place);
    const fighter = fighterOf(mind, unit);
    const rich = riches.get(ground);
    if (rich !== undefined) worth += fighter.foraging + weights.richGround * rich;
    if (ground === 'centre') return worth + fighter.inCentre;
    return ground !== 'town' && fighter.works && !barred.includes(road)
      ? worth + weights.buildingSite
      : worth;
  };
}
