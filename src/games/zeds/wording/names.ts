import { capitalised, counted, listOf } from '../../../engine/index.ts';
import { COUNTERS, TRAIT_RULES, type FoeId, type UnitId } from '../components/counters.ts';
import { space, type Road, type SpaceId } from '../components/map.ts';
import type { Find } from '../components/tables.ts';
import { stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, FolkId, Unit } from '../state.ts';

/** "Sheriff Hunt", "the Farmers", "the Zed Choir". */
export function nameOf(id: UnitId | FoeId): string {
  return COUNTERS[id].name;
}

export function shortOf(id: UnitId | FoeId): string {
  return COUNTERS[id].short;
}

export function roadName(road: Road): string {
  return capitalised(road);
}

/** "F4", "Centre": what the map prints and a player types. */
export function codeOf(at: SpaceId): string {
  return space(at).road ? at.toUpperCase() : capitalised(at);
}

/** "the Farm (F4)" in a sentence, "F4 Farm" on a button. */
export function placeOf(at: SpaceId, style: 'sentence' | 'label' = 'sentence'): string {
  const { name, road, ground } = space(at);
  if (name === undefined) return codeOf(at);
  if (style === 'label') return road ? `${codeOf(at)} ${name}` : codeOf(at);
  if (!road) return `the ${name}`;
  return `${ground === 'town' || ground === 'village' ? '' : 'the '}${name} (${codeOf(at)})`;
}

export function folkName(id: FolkId): string {
  return id === 'vips' ? 'the VIP Survivors' : `the Refugees from ${space(id).name ?? codeOf(id)}`;
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

export function supplies(count: number): string {
  return counted(count, 'Supply', 'Supplies');
}

export function findText(find: Find): string {
  const parts = [find.supplies > 0 && supplies(find.supplies), find.ammo > 0 && `${find.ammo} Ammo`];
  return listOf(parts.filter((part) => part !== false)) || 'nothing';
}

/** "3 (♥3)": strength, and the hits that it can still take. */
export function conditionOf(piece: Unit | Foe): string {
  const traits =
    'traits' in piece ? piece.traits.map((trait) => `, ${TRAIT_RULES[trait].name}`).join('') : '';
  return `${strengthOf(piece)} (♥${stepsLeft(piece)}${traits})`;
}

/** "Farmers 3 (♥3)". */
export function pieceText(piece: Unit | Foe): string {
  const name = 'traits' in piece ? nameOf(piece.id).replace('the ', '') : shortOf(piece.id);
  return `${name} ${conditionOf(piece)}`;
}
