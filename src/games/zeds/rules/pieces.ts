import { sumOf } from '../../../engine/index.ts';
import { eventCard, type EventCard } from '../pack/cards.ts';
import { counterOf, type Ability, type FoeId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { space, type Road, type SpaceId } from '../pack/map.ts';
import { RESEARCH } from '../pack/tables.ts';
import type { Foe, Position, Unit } from '../state.ts';

/** A player unit, a Zeds unit or the Raiders. */
export interface Piece {
  readonly id: string;
  readonly hits: number;
}

export const MOB_SIZE = 2;

export function isReduced(pack: Pack, { id, hits }: Piece): boolean {
  return hits * 2 >= counterOf(pack, id).steps;
}

export function strengthOf(pack: Pack, { id, hits }: Piece): number {
  const { full, reduced, steps } = counterOf(pack, id);
  return hits * 2 >= steps ? reduced : full;
}

export function totalStrength(pack: Pack, pieces: readonly Piece[]): number {
  return sumOf(pieces, (piece) => strengthOf(pack, piece));
}

export function stepsLeft(pack: Pack, { id, hits }: Piece): number {
  return counterOf(pack, id).steps - hits;
}

export function isHero(pack: Pack, { id }: Piece): boolean {
  return counterOf(pack, id).isHero;
}

export function can(pack: Pack, { id }: Piece, ability: Ability): boolean {
  return counterOf(pack, id).abilities.includes(ability);
}

/** All but the Civilians who lie in the Hospital. */
export function activeUnits(pack: Pack, position: Position): Unit[] {
  return position.units.filter((unit) => stepsLeft(pack, unit) > 0);
}

export function unitOf(position: Position, id: string | undefined): Unit | undefined {
  return position.units.find((unit) => unit.id === id);
}

export function heroWith(pack: Pack, position: Position, ability: Ability): Unit | undefined {
  return position.units.find((unit) => can(pack, unit, ability));
}

export function unitAt(position: Position, at: SpaceId): Unit | undefined {
  return position.units.find((unit) => unit.at === at);
}

/** Whether a player unit may stop here as far as other player units are concerned. */
export function hasRoom(pack: Pack, position: Position, at: SpaceId): boolean {
  return space(pack, at).road === undefined || !unitAt(position, at);
}

export function foesAt(position: Position, at: SpaceId): Foe[] {
  return position.foes.filter((foe) => foe.at === at);
}

export function hasFoes(position: Position, at: SpaceId): boolean {
  return position.foes.some((foe) => foe.at === at);
}

export function foesAmong(position: Position, ids: readonly FoeId[]): Foe[] {
  return position.foes.filter(({ id }) => ids.includes(id));
}

export function isZed({ id }: Piece): boolean {
  return id !== 'raiders';
}

/** Nearest to town first, and the stronger of a mob before the weaker. */
export function zedsOn(pack: Pack, position: Position, road: Road): Foe[] {
  return position.foes
    .filter((foe) => isZed(foe) && space(pack, foe.at).road === road)
    .sort(
      (a, b) => space(pack, a.at).step - space(pack, b.at).step || strengthOf(pack, b) - strengthOf(pack, a),
    );
}

/** The most that can attack out of a space at once. Only a Start can hold more, or Zeds beside the Raiders. */
export function attackersAt(pack: Pack, position: Position, at: SpaceId): Foe[] {
  const foes = foesAt(position, at);
  const zeds = foes.filter(isZed).sort((a, b) => strengthOf(pack, b) - strengthOf(pack, a));
  return zeds.length > 0 ? zeds.slice(0, MOB_SIZE) : foes;
}

/** How many more Zeds units fit in a space. */
export function roomForZeds(pack: Pack, position: Position, at: SpaceId): number {
  return space(pack, at).ground === 'start' ? Infinity : MOB_SIZE - foesAt(position, at).filter(isZed).length;
}

export function idsOf<Id>(pieces: readonly { readonly id: Id }[]): Id[] {
  return pieces.map(({ id }) => id);
}

export function inTown(pack: Pack, at: SpaceId): boolean {
  return at === 'centre' || space(pack, at).ground === 'town';
}

export function hasSuperWeapon(position: Position): boolean {
  return position.research >= RESEARCH.superWeapon;
}

export function hasAntidote(position: Position): boolean {
  return position.research === RESEARCH.eureka && position.component.kind === 'delivered';
}

export function currentEvent(pack: Pack, position: Position): EventCard | undefined {
  const id = position.events.at(-1);
  return id === undefined ? undefined : eventCard(pack, id);
}
