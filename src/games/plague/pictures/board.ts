import type { PictureInput } from '../../../engine/index.ts';
import type { Grid } from '../../../grid/index.ts';
import { drawCoordinates, MARGIN, through, zoomOn, type Camera } from '../../../render/board/index.ts';
import { picture, PICTURE_WIDTH, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { estateOf } from '../rules/setting.ts';
import type { View } from '../view.ts';
import { burdens, drawBadges, placeBadges } from './badges.ts';
import { drawTraces, newcomers, tracedCells, wounds } from './changes.ts';
import { BANNER, drawHeading } from './heading.ts';
import { drawHouse } from './house.ts';
import { coveredCells, drawFigures, drawMarkers } from './pieces.ts';
import { drawRoomNames, placeRoomNames } from './room-names.ts';
import { drawRoster, ROSTER_HEIGHT } from './roster.ts';
import type { Pack } from '../pack/index.ts';

const MAP_TOP = BANNER.y + BANNER.height + MARGIN + 4;

/** Just short of a close-up, so that each zombie shows its number large enough for a phone. */
const USUAL_SCALE = 55;
const WIDEST = 1100;

/** The scale at which the board's whole width shows. */
export function wholeScale({ width }: Grid): number {
  return Math.min(USUAL_SCALE, Math.floor(WIDEST / width));
}

export function wholeCamera(pack: Pack, view: View): Camera {
  const { grid } = estateOf(pack, view);
  const room = { x: 0, y: MAP_TOP, width: PICTURE_WIDTH, height: Math.ceil(grid.height * wholeScale(grid)) };
  return zoomOn(grid, room, [], wholeScale(grid));
}

export function board(pack: Pack, { view, events, names }: PictureInput<View, Event>): Drawing {
  const camera = wholeCamera(pack, view);
  const top = camera.frame.y + camera.frame.height + MARGIN + 4;
  const badges = placeBadges(pack, camera, view, [...wounds(view, events), ...burdens(view)]);
  const rooms = placeRoomNames(
    camera,
    estateOf(pack, view),
    coveredCells(camera, view, badges),
    tracedCells(camera, events),
  );
  return picture(PICTURE_WIDTH, top + ROSTER_HEIGHT + 8, (pen) => {
    drawHeading(pack, pen, view);
    through(pen, camera, () => {
      drawHouse(pack, pen, camera, estateOf(pack, view));
      drawTraces(pen, camera, view, events);
      drawRoomNames(pack, pen, camera, rooms);
      drawMarkers(pack, pen, camera, view);
    });
    drawCoordinates(pen, camera);
    drawFigures(pack, pen, camera, view, { alert: newcomers(events) });
    drawBadges(pack, pen, badges);
    drawRoster(pack, pen, { ...BANNER, y: top, height: ROSTER_HEIGHT }, view, names);
  });
}
