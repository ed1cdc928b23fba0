import type { PictureInput } from '../../../engine/index.ts';
import { drawCoordinates, MARGIN, through, zoomOn, type Camera } from '../../../render/board/index.ts';
import { picture, PICTURE_WIDTH, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { estateOf } from '../rules/figures.ts';
import type { View } from '../view.ts';
import { burdens, drawBadges, placeBadges } from './badges.ts';
import { drawTraces, newcomers, tracedCells, wounds } from './changes.ts';
import { BANNER, drawHeading } from './heading.ts';
import { drawHouse } from './house.ts';
import { coveredCells, drawFigures, drawMarkers } from './pieces.ts';
import { drawRoomNames, placeRoomNames } from './room-names.ts';
import { drawRoster, ROSTER_HEIGHT } from './roster.ts';

const MAP_TOP = BANNER.y + BANNER.height + MARGIN + 4;

/** Just short of a close-up, so that each zombie shows its number large enough for a phone. */
export const WHOLE_SCALE = 55;

export function wholeCamera(view: View): Camera {
  const { grid } = estateOf(view);
  const room = { x: 0, y: MAP_TOP, width: PICTURE_WIDTH, height: Math.ceil(grid.height * WHOLE_SCALE) };
  return zoomOn(grid, room, [], WHOLE_SCALE);
}

export function board({ view, events, names }: PictureInput<View, Event>): Drawing {
  const camera = wholeCamera(view);
  const top = camera.frame.y + camera.frame.height + MARGIN + 4;
  const badges = placeBadges(camera, view, [...wounds(view, events), ...burdens(view)]);
  const rooms = placeRoomNames(
    camera,
    estateOf(view),
    coveredCells(camera, view, badges),
    tracedCells(camera, events),
  );
  return picture(PICTURE_WIDTH, top + ROSTER_HEIGHT + 8, (pen) => {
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
