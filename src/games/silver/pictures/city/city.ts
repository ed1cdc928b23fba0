import { at } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  boundsOf,
  drawBarricade,
  drawDoor,
  drawPatch,
  drawScenery,
  type Camera,
} from '../../../../render/board/index.ts';
import {
  centreOf,
  clipped,
  COLOUR,
  drawText,
  fillPath,
  inset,
  mix,
  roughBox,
  stripes,
  strokePath,
  type Pen,
} from '../../../../render/index.ts';
import { isBlocked } from '../../rules/traits.ts';
import type { Position } from '../../state.ts';
import { layerKey } from '../emblems.ts';
import { drawBoxes, drawFloorName, drawInterior, drawRoofSign, paintRoof } from './buildings.ts';
import { drawExits, drawExitSigns } from './exits.ts';
import { paintStreets, paintWreckage } from './streets.ts';
import type { Pack } from '../../pack/index.ts';

function paintFaceDownToken(pen: Pen, camera: Camera, cells: readonly Cell[]): void {
  const box = inset(boundsOf(camera, cells), camera.scale * 0.08);
  const card = roughBox(box, 'token', 2);
  const tape = mix(COLOUR.amber, COLOUR.ink, 0.55);
  fillPath(pen, card, COLOUR.ink);
  clipped(pen, card, () => stripes(pen, box, tape, camera.scale / 2.4));
  strokePath(pen, card, tape, 2);
  const { x, y } = centreOf(box);
  drawText(pen, '?', x, y, {
    face: 'display',
    align: 'center',
    size: camera.scale * 0.72,
    colour: COLOUR.paper,
    outline: COLOUR.ink,
  });
}

function drawSites(pack: Pack, pen: Pen, camera: Camera, { sites }: Position): void {
  pack.city.sites.forEach((cells, site) => {
    const token = sites[site];
    if (token !== null && !isBlocked(pack, token)) return;

    drawPatch(pen, camera, layerKey(pack, `site:${site}:${token ?? 'unseen'}`), cells, (inner, patch) =>
      token === null ? paintFaceDownToken(inner, patch, cells) : paintWreckage(pack, inner, patch, cells),
    );
  });
}

/** The city as it stands, with nobody in it. `onGround` paints what lies under doors and boxes. */
export function drawCity(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  position: Position,
  onGround?: () => void,
): void {
  drawScenery(pen, camera, layerKey(pack, 'city'), (inner, tile) => {
    paintStreets(pack, inner, tile);
    for (const building of pack.city.buildings) paintRoof(pack, inner, tile, building);
    for (const { edge } of pack.city.doors) drawDoor(inner, tile, edge, 'closed');
  });
  const opened = pack.city.buildings.filter(({ id }) => at(position.buildings, id).explored);
  for (const building of pack.city.buildings)
    if (!opened.includes(building)) drawRoofSign(pack, pen, camera, building, position);
  for (const building of opened) drawInterior(pack, pen, camera, building);
  drawSites(pack, pen, camera, position);
  drawExits(pack, pen, camera, position);
  onGround?.();
  for (const building of opened) drawFloorName(pack, pen, camera, building, position);
  for (const building of opened)
    drawBoxes(pack, pen, camera, building, at(position.buildings, building.id).boxes);
  for (const { id, edge, inside, building } of pack.city.doors) {
    const { open, barricades } = at(position.doors, id);
    if (at(position.buildings, building).explored)
      drawDoor(pen, camera, edge, open ? 'open' : 'closed', inside);
    if (barricades > 0) drawBarricade(pen, camera, edge, barricades);
  }
  drawExitSigns(pack, pen, camera, position);
}
