import type { Figure } from '../../../render/board/index.ts';
import { COLOUR } from '../../../render/index.ts';
import type { Exit, Item } from '../pack/index.ts';
import type { Player } from '../state.ts';
import type { Pack } from '../pack/index.ts';

const BARE = new Map([
  ['fists', 'fist'],
  ['teeth', 'fangs'],
]);

/** Of an item, or of fists or teeth. */
export function gearIcon(pack: Pack, item: Item): string {
  return BARE.get(item) ?? pack.items.get(item).icon;
}

/** For a kept layer that shows something of this pack or its city. */
export function layerKey(pack: Pack, what: string): string {
  return `silver:${pack.hash}:${pack.city.key}:${what}`;
}

export const EXIT_ICONS: Readonly<Record<Exit, string>> = {
  heliport: 'helicopter',
  pier: 'speed-boat',
  bridge: 'suspension-bridge',
};

export const HEALTH = { icon: 'hearts', colour: COLOUR.flare };
export const STAMINA = { icon: 'power-lightning', colour: COLOUR.amber };
export const INFECTION = { icon: 'biohazard', colour: COLOUR.bile };

export function figureOf(pack: Pack, { seat, character, status, health }: Player): Figure {
  const figure = { seat, icon: pack.characters.get(character).icon };
  if (status === 'dead' || status === 'risen') return { ...figure, state: 'down' };
  const pips = { left: health, total: pack.characters.get(character).health };
  return { ...figure, health: pips, ...(status === 'zombie' && { state: 'undead' }) };
}
