import type { Figure } from '../../../render/board/index.ts';
import { COLOUR } from '../../../render/index.ts';
import { CHARACTERS, type CharacterId } from '../components/characters.ts';
import type { Exit } from '../components/city.ts';
import type { Item } from '../components/items.ts';
import type { Special } from '../components/missions.ts';
import type { Arms } from '../rules/combat/weapons.ts';
import type { Player } from '../state.ts';

export const CHARACTER_ICONS: Readonly<Record<CharacterId, string>> = {
  pilot: 'plane-pilot',
  soldier: 'brodie-helmet',
  doctor: 'stethoscope',
  thug: 'brass-knuckles',
  geek: 'spectacles',
  athlete: 'run',
  cheerleader: 'megaphone',
};

export const GEAR_ICONS: Readonly<Record<Item | Arms['weapon'], string>> = {
  rifle: 'lee-enfield',
  shotgun: 'sawed-off-shotgun',
  gun: 'pistol-gun',
  axe: 'fire-axe',
  bat: 'baseball-bat',
  medkit: 'first-aid-kit',
  barricade: 'packed-planks',
  ammo: 'bullets',
  fists: 'fist',
  teeth: 'fangs',
};

export const EXIT_ICONS: Readonly<Record<Exit, string>> = {
  heliport: 'helicopter',
  pier: 'speed-boat',
  bridge: 'suspension-bridge',
};

export const SPECIAL_ICONS: Readonly<Record<Special['id'], string>> = {
  civilian: 'person',
  keys: 'house-keys',
  susan: 'person',
};

export const HEALTH = { icon: 'hearts', colour: COLOUR.flare };
export const STAMINA = { icon: 'power-lightning', colour: COLOUR.amber };
export const INFECTION = { icon: 'biohazard', colour: COLOUR.bile };

export function figureOf({ seat, character, status, health }: Player): Figure {
  const figure = { seat, icon: CHARACTER_ICONS[character] };
  if (status === 'dead' || status === 'risen') return { ...figure, state: 'down' };
  const pips = { left: health, total: CHARACTERS[character].health };
  return { ...figure, health: pips, ...(status === 'zombie' && { state: 'undead' }) };
}
