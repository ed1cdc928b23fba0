import type { Cell } from '../../../../grid/index.ts';
import {
  boundsOf,
  drawLabels,
  drawLeaders,
  inView,
  overlap,
  placeCallouts,
  spotOf,
  through,
  type Callout,
  type Camera,
} from '../../../../render/board/index.ts';
import {
  boxAround,
  COLOUR,
  drawText,
  inset,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { estateOf } from '../../rules/setting.ts';
import { occupiedCells } from '../../rules/space.ts';
import type { View } from '../../view.ts';
import { burdens, drawBadges, placeBadges, type Badge } from '../badges.ts';
import { drawHouse } from '../house.ts';
import { coveredCells, drawFigures, drawMarkers, type Emphasis } from '../pieces.ts';
import { drawRoomNames, placeRoomNames } from '../room-names.ts';
import type { Pack } from '../../pack/index.ts';

/** A hex is drawn larger, since its doors and windows lie along a short side. */
export const ZOOM = { square: 82, hex: 92 };

/** What one panel adds to the plain position. */
export interface Stage {
  readonly camera: Camera;
  readonly callouts: readonly Callout[];
  readonly badges: readonly Badge[];
  readonly emphasis: Emphasis;
  /** Paints on the ground, under every piece. */
  readonly marks: () => void;
  /** The cells that those marks are on, which writing keeps off where it can. */
  readonly marked: readonly Cell[];
  /** Cells that the controls name, and that have their names written on them. */
  readonly named?: readonly Cell[];
}

export function drawStage(pack: Pack, pen: Pen, view: View, stage: Stage): void {
  const { camera, marked, named = [] } = stage;
  const estate = estateOf(pack, view);
  const badges = placeBadges(pack, camera, view, [...stage.badges, ...burdens(view)]);
  const rooms = placeRoomNames(
    camera,
    estate,
    new Set([...coveredCells(camera, view, badges), ...named]),
    marked,
  );
  const pieces = [...occupiedCells(view), ...estate.sites.map(({ cell }) => cell)];
  const middleOf = (cell: Cell): Box => boxAround(spotOf(camera, cell, 0.5));
  const callouts = stage.callouts.map((callout) => ({ ...callout, size: TEXT_SIZE.body }));
  const labels = placeCallouts(pen, camera, callouts, {
    taken: [
      ...[...pieces, ...estate.car.cells].map((cell) => spotOf(camera, cell, 0.9)),
      ...badges.map(({ spot }) => spot),
    ].map(boxAround),
    lettering: [
      ...rooms.map(({ cells }) => inset(boundsOf(camera, cells), 10, camera.scale / 4)),
      ...named.map(middleOf),
    ],
    spared: marked.map(middleOf),
  });
  const isBare = (cell: Cell): boolean => labels.every(({ box }) => overlap(box, middleOf(cell)) === 0);
  through(pen, camera, () => {
    drawHouse(pack, pen, camera, estate);
    stage.marks();
    drawRoomNames(pack, pen, camera, rooms);
    drawMarkers(pack, pen, camera, view);
    for (const cell of named.filter((each) => inView(camera, each) && isBare(each))) {
      const { x, y } = spotOf(camera, cell);
      const style = { face: 'bold', align: 'center', size: TEXT_SIZE.body, outline: COLOUR.ink } as const;
      drawText(pen, estate.grid.name(cell), x, y, style);
    }
  });
  drawLeaders(pen, camera, labels, pieces);
  drawFigures(pack, pen, camera, view, stage.emphasis);
  drawBadges(pack, pen, badges);
  drawLabels(pen, camera, labels);
}
