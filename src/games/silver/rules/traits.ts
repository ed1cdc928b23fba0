import type { CharacterId, Item, Mission, Skill, Token } from '../pack/index.ts';
import type { Position } from '../state.ts';
import type { Pack } from '../pack/index.ts';

export function isWeapon(pack: Pack, item: string): boolean {
  return pack.items.find(item)?.use.kind === 'weapon';
}

export function isFirearm(pack: Pack, item: Item): boolean {
  return (pack.profiles.find(item)?.dry ?? 0) > 0;
}

function isOfKind<Kind extends Skill['kind']>(
  skill: Skill | undefined,
  kind: Kind,
): skill is Skill & { kind: Kind } {
  return skill?.kind === kind;
}

/** The character's skill, if it is of this kind. */
export function skillOf<Kind extends Skill['kind']>(
  pack: Pack,
  character: CharacterId,
  kind: Kind,
): (Skill & { kind: Kind }) | undefined {
  const { skill } = pack.characters.get(character);
  return isOfKind(skill, kind) ? skill : undefined;
}

export function missionOf(pack: Pack, { mission }: Pick<Position, 'mission'>): Mission {
  return pack.missions.get(mission);
}

export function castOf(pack: Pack, position: Position): readonly CharacterId[] {
  return missionOf(pack, position).cast ?? pack.characters.ids;
}

/** Whether the lone player is racing their own infected card. */
export function hasFever(pack: Pack, position: Position): boolean {
  return missionOf(pack, position).fever !== undefined;
}

export function isBlocked(pack: Pack, token: Token | null | undefined): boolean {
  return typeof token === 'string' && pack.tokens.get(token).effect.kind === 'blocked';
}
