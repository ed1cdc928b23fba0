import type { PictureInput } from '../../../engine/index.ts';
import { drawCoordinates, MARGIN, through, zoomOn, type Camera } from '../../../render/board/index.ts';
import {
  drawBackdrop,
  drawBanner,
  picture,
  PICTURE_WIDTH,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { estateOf } from '../rules/figures.ts';
import { survivors, unsearchedSites } from '../rules/victory.ts';
import type { View } from '../view.ts';
import { burdens, drawBadges, placeBadges } from './badges.ts';
import { drawTraces, newcomers, tracedCells, wounds } from './changes.ts';
import { drawHouse } from './house.ts';
import { coveredCells, drawFigures, drawMarkers } from './pieces.ts';
import { drawRoomNames, placeRoomNames } from './room-names.ts';
import { drawRoster, ROSTER_HEIGHT } from './roster.ts';

export const BANNER = { x: 20, y: 16, width: PICTURE_WIDTH - 40, height: 88 };
export const MAP_TOP = BANNER.y + BANNER.height + MARGIN + 8;

/** Just short of a close-up, so that each zombie shows its number large enough for a phone. */
const WHOLE_SCALE = 55;

export function wholeCamera(view: View): Camera {
  const { grid } = estateOf(view);
  const room = { x: 0, y: MAP_TOP, width: PICTURE_WIDTH, height: Math.ceil(grid.height * WHOLE_SCALE) };
  return zoomOn(grid, room, [], WHOLE_SCALE);
}

export function bottomOf({ frame }: Camera): number {
  return frame.y + frame.height + MARGIN + 8;
}

function headline(view: View): { title: string; icon: string } {
  const left = unsearchedSites(view).length;
  if (view.ending && survivors(view).length === 0)
    return { title: t('banner-zombies-win'), icon: 'shambling-zombie' };
  if (view.ending)
    return { title: t('banner-humans-win'), icon: view.ending === 'sealed' ? 'house' : 'city-car' };
  if (left > 0) return { title: t('banner-search', { places: left }), icon: 'magnifying-glass' };
  return {
    title: view.humans.some(({ where }) => where === 'car') ? t('banner-start-car') : t('banner-get-to-car'),
    icon: 'city-car',
  };
}

export function drawHeading(pen: Pen, view: View, title?: string, icon?: string): void {
  drawBackdrop(pen);
  drawBanner(pen, BANNER, {
    ...headline(view),
    ...(title && { title }),
    ...(icon && { icon }),
    note: t('round', { round: view.round }),
  });
}

export function board({ view, events, names }: PictureInput<View, Event>): Drawing {
  const camera = wholeCamera(view);
  const top = bottomOf(camera);
  const badges = placeBadges(camera, view, [...wounds(view, events), ...burdens(view)]);
  const rooms = placeRoomNames(
    camera,
    estateOf(view),
    coveredCells(camera, view, badges),
    tracedCells(camera, events),
  );
  return picture(PICTURE_WIDTH, top + ROSTER_HEIGHT + 16, (pen) => {
    drawHeading(pen, view);
    through(pen, camera, () => {
      drawHouse(pen, camera, estateOf(view));
      drawTraces(pen, camera, view, events);
      drawRoomNames(pen, camera, rooms);
      drawMarkers(pen, camera, view);
    });
    drawCoordinates(pen, camera);
    drawFigures(pen, camera, view, { alert: newcomers(events) });
    drawBadges(pen, badges);
    drawRoster(pen, { ...BANNER, y: top, height: ROSTER_HEIGHT }, view, names);
  });
}
