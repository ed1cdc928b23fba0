import {
  drawBarricade,
  drawBurden,
  drawFigureAt,
  drawZombie,
  spotOf,
  type Camera,
} from '../../../render/board/index.ts';
import { COLOUR, drawIcon, drawToken, pitch, type Pen } from '../../../render/index.ts';
import { estateOf, humanCalled } from '../rules/figures.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { figureOf, FIND_ICONS, SITE_ICONS } from './emblems.ts';
import { carCentre } from './house.ts';

/** Search places, car doors, barricades and whatever lies on the ground. */
export function drawMarkers(pen: Pen, camera: Camera, view: View): void {
  const { sites, car } = estateOf(view);
  const fresh = unsearchedSites(view);
  for (const site of sites) {
    const look = fresh.includes(site)
      ? { colour: COLOUR.amber, icon: 'magnifying-glass' }
      : { colour: COLOUR.slate, icon: SITE_ICONS[site.id] };
    drawToken(pen, { ...look, shape: 'square' }, spotOf(camera, site.cell, 0.86));
  }
  for (const door of car.posts) {
    if (allSearched(view))
      drawToken(pen, { colour: COLOUR.amber, icon: 'car-door' }, spotOf(camera, door, 0.9));
    else drawIcon(pen, 'padlock', spotOf(camera, door, 0.5), { colour: COLOUR.ash });
  }
  for (const edge of view.barricades) drawBarricade(pen, camera, edge, 2);
  for (const { item, at } of view.lying) {
    const colour = item === 'keys' ? COLOUR.amber : COLOUR.paper;
    drawToken(pen, { colour, icon: FIND_ICONS[item], shape: 'square' }, spotOf(camera, at, 0.7));
  }
}

export function drawFigures(
  pen: Pen,
  camera: Camera,
  view: View,
  alert: readonly number[],
  active?: Human,
): void {
  for (const { at, number } of view.zombies)
    drawZombie(pen, camera, at, { label: String(number), alert: alert.includes(number) });
  for (const { item, at } of view.lying) {
    if (item === 'keys' && view.zombies.some((zombie) => zombie.at === at))
      drawBurden(pen, camera, at, FIND_ICONS.keys);
  }
  for (const human of view.humans.filter(({ where }) => where === 'ground')) {
    const figure = figureOf(human, human.id === active?.id);
    drawFigureAt(pen, spotOf(camera, human.at, 1.12), figure);
    const carried = humanCalled(view, human.carrying);
    const { x, y, size } = spotOf(camera, human.at);
    if (carried)
      drawFigureAt(pen, { x: x + size * 0.5, y: y - size * 0.4, size: size * 0.7 }, figureOf(carried));
    else if (human.items.includes('keys')) drawBurden(pen, camera, human.at, FIND_ICONS.keys);
  }
  const aboard = view.humans.filter(({ where }) => where === 'car');
  const { x, y } = carCentre(camera, estateOf(view));
  const size = camera.scale;
  const step = pitch(size * 3.6, aboard.length, size, 2);
  aboard.forEach((human, index) => {
    const spot = { x: x + (index - (aboard.length - 1) / 2) * step, y, size };
    drawFigureAt(pen, spot, figureOf(human, human.id === active?.id));
  });
}
