import type { Cell } from '../../../../grid/index.ts';
import { inView, spotOf, type Camera, type Obstacles } from '../../../../render/board/index.ts';
import { boxAround, inset, type Box, type Pen } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { occupiedCells } from '../../rules/figures.ts';
import type { Position } from '../../state.ts';
import { crateCells, nameBoxes } from '../city/buildings.ts';
import { exitSignBoxes } from '../city/exits.ts';
import { burstsOf } from '../city/pieces.ts';
import type { Pack } from '../../pack/index.ts';

/** All that the panel's labels must leave to be read. `reach` is the cells that have their names on them. */
export function obstaclesOf(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  position: Position,
  events: readonly Event[],
  reach: readonly Cell[],
): Required<Obstacles> {
  const boxes = (cells: readonly Cell[], width: number): Box[] =>
    cells.filter((cell) => inView(camera, cell, 1)).map((cell) => boxAround(spotOf(camera, cell, width)));
  return {
    taken: [
      ...boxes(occupiedCells(position), 0.9),
      ...burstsOf(pack, camera, position, events).map(({ spot }) => boxAround(spot)),
      ...exitSignBoxes(pack, pen, camera, position),
    ],
    lettering: [
      ...nameBoxes(pack, pen, camera, position),
      ...boxes(crateCells(pack, position), 0.6),
      ...boxes(reach, 0.6).map((box) => inset(box, 0, 11)),
    ],
    spared: boxes(
      pack.city.doors.flatMap(({ inside, outside }) => [inside, outside]),
      0.35,
    ),
  };
}
