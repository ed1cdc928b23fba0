import type { Cell } from '../../../grid/index.ts';
import {
  drawBarricade,
  drawGlow,
  drawZombie,
  inView,
  spotOf,
  type Camera,
} from '../../../render/board/index.ts';
import { COLOUR, drawIcon, drawToken, type Pen } from '../../../render/index.ts';
import { KEYS, known } from '../pack/index.ts';
import { findOf } from '../rules/finds.ts';
import { estateOf } from '../rules/setting.ts';
import { occupiedCells } from '../rules/space.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import type { Human, Zombie } from '../state.ts';
import type { View } from '../view.ts';
import { cellsUnder, type Pinned } from './badges.ts';
import { drawHuman, humanSpots } from './human.ts';
import type { Pack } from '../pack/index.ts';

/** The cells on which a piece or a badge would cover writing. */
export function coveredCells(camera: Camera, view: View, pinned: readonly Pinned[]): Set<Cell> {
  return new Set([...occupiedCells(view), ...view.lying.map(({ at }) => at), ...cellsUnder(camera, pinned)]);
}

/** Search places, car doors, barricades and whatever lies on the ground. */
export function drawMarkers(pack: Pack, pen: Pen, camera: Camera, view: View): void {
  const { sites, car } = estateOf(pack, view);
  const fresh = unsearchedSites(pack, view);
  for (const site of sites) {
    const look = fresh.includes(site)
      ? { colour: COLOUR.amber, icon: 'magnifying-glass' }
      : { colour: COLOUR.slate, icon: known(pack.sites[site.id], site.id).icon };
    drawToken(pen, { ...look, shape: 'square' }, spotOf(camera, site.cell, 0.86));
  }
  for (const door of car.posts) {
    if (allSearched(pack, view))
      drawToken(pen, { colour: COLOUR.amber, icon: 'car-door' }, spotOf(camera, door, 0.9));
    else drawIcon(pen, 'padlock', spotOf(camera, door, 0.5), { colour: COLOUR.ash });
  }
  for (const edge of view.barricades) drawBarricade(pen, camera, edge, 2);
  for (const { item, at } of view.lying) {
    const colour = item === KEYS ? COLOUR.amber : COLOUR.paper;
    drawToken(pen, { colour, icon: findOf(pack, item).icon, shape: 'square' }, spotOf(camera, at, 0.7));
  }
}

export interface Emphasis {
  /** Zombies that have just come, or are about to bite. */
  readonly alert: readonly number[];
  /** Zombies that a control names. */
  readonly named?: readonly Zombie[];
  readonly active?: Human;
}

/** A piece whose middle is in view is drawn whole, even over the frame. */
export function drawFigures(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  view: View,
  { alert, named = [], active }: Emphasis,
): void {
  const spots = humanSpots(pack, camera, view);
  for (const { human, spot } of spots) if (human.id === active?.id) drawGlow(pen, spot);
  for (const zombie of view.zombies.filter(({ at }) => inView(camera, at))) {
    const { at, number } = zombie;
    drawZombie(pen, camera, at, {
      label: String(number),
      alert: alert.includes(number),
      named: named.includes(zombie),
    });
  }
  for (const { human, spot } of spots) drawHuman(pack, pen, spot, human);
}
