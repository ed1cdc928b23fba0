import { sumOf } from '../../../engine/index.ts';
import { eventCard, type EventCard } from '../components/cards.ts';
import { counterOf, type FoeId, type UnitId } from '../components/counters.ts';
import type { Ability } from '../components/heroes.ts';
import { space, type Road, type SpaceId } from '../components/map.ts';
import { RESEARCH } from '../components/tables.ts';
import type { Foe, Position, Unit } from '../state.ts';

/** A player unit, a Zeds unit or the Raiders. */
export interface Piece {
  readonly id: UnitId | FoeId;
  readonly hits: number;
}

export const MOB_SIZE = 2;

export function isReduced({ id, hits }: Piece): boolean {
  return hits * 2 >= counterOf(id).steps;
}

export function strengthOf({ id, hits }: Piece): number {
  const { strength, steps } = counterOf(id);
  return hits * 2 >= steps ? strength[1] : strength[0];
}

export function totalStrength(pieces: readonly Piece[]): number {
  return sumOf(pieces, strengthOf);
}

export function stepsLeft({ id, hits }: Piece): number {
  return counterOf(id).steps - hits;
}

export function isHero({ id }: Piece): boolean {
  return counterOf(id).abilities.length > 0;
}

export function can({ id }: Piece, ability: Ability): boolean {
  return counterOf(id).abilities.includes(ability);
}

/** All but the Civilians who lie in the Hospital. */
export function activeUnits(position: Position): Unit[] {
  return position.units.filter((unit) => stepsLeft(unit) > 0);
}

export function unitOf(position: Position, id: string | undefined): Unit | undefined {
  return position.units.find((unit) => unit.id === id);
}

export function heroWith(position: Position, ability: Ability): Unit | undefined {
  return position.units.find((unit) => can(unit, ability));
}

export function unitAt(position: Position, at: SpaceId): Unit | undefined {
  return position.units.find((unit) => unit.at === at);
}

/** Whether a player unit may stop here as far as other player units are concerned. */
export function hasRoom(position: Position, at: SpaceId): boolean {
  return space(at).road === undefined || !unitAt(position, at);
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
export function zedsOn(position: Position, road: Road): Foe[] {
  return position.foes
    .filter((foe) => isZed(foe) && space(foe.at).road === road)
    .sort((a, b) => space(a.at).step - space(b.at).step || strengthOf(b) - strengthOf(a));
}

/** The most that can attack out of a space at once. Only a Start can hold more, or Zeds beside the Raiders. */
export function attackersAt(position: Position, at: SpaceId): Foe[] {
  const foes = foesAt(position, at);
  const zeds = foes.filter(isZed).sort((a, b) => strengthOf(b) - strengthOf(a));
  return zeds.length > 0 ? zeds.slice(0, MOB_SIZE) : foes;
}

/** How many more Zeds units fit in a space. */
export function roomForZeds(position: Position, at: SpaceId): number {
  return space(at).ground === 'start' ? Infinity : MOB_SIZE - foesAt(position, at).filter(isZed).length;
}

export function idsOf<Id>(pieces: readonly { readonly id: Id }[]): Id[] {
  return pieces.map(({ id }) => id);
}

export function inTown(at: SpaceId): boolean {
  return at === 'centre' || space(at).ground === 'town';
}

export function hasSuperWeapon(position: Position): boolean {
  return position.research >= RESEARCH.superWeapon;
}

export function hasAntidote(position: Position): boolean {
  return position.research === RESEARCH.eureka && position.component.kind === 'delivered';
}

export function currentEvent(position: Position): EventCard | undefined {
  const id = position.events.at(-1);
  return id === undefined ? undefined : eventCard(id);
}
