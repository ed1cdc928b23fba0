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
import { city } from '../../components/city.ts';
import type { Position } from '../../state.ts';
import { drawBoxes, drawFloorName, drawInterior, drawRoofSign, paintRoof } from './buildings.ts';
import { drawExits, drawExitSigns } from './exits.ts';
import { paintStreets, paintWreckage } from './streets.ts';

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

function drawSites(pen: Pen, camera: Camera, { sites }: Position): void {
  city.sites.forEach((cells, site) => {
    const token = sites[site];
    if (token !== null && token !== 'blocked') return;
    const paint = token === null ? paintFaceDownToken : paintWreckage;
    drawPatch(pen, camera, `silver:site:${site}:${token ?? 'unseen'}`, cells, (inner, patch) =>
      paint(inner, patch, cells),
    );
  });
}

/** The city as it stands, with nobody in it. `onGround` paints what lies under doors and boxes. */
export function drawCity(pen: Pen, camera: Camera, position: Position, onGround?: () => void): void {
  drawScenery(pen, camera, 'silver', (inner, tile) => {
    paintStreets(inner, tile);
    for (const building of city.buildings) paintRoof(inner, tile, building);
    for (const { edge } of city.doors) drawDoor(inner, tile, edge, 'closed');
  });
  const opened = city.buildings.filter(({ id }) => at(position.buildings, id).explored);
  for (const building of city.buildings)
    if (!opened.includes(building)) drawRoofSign(pen, camera, building, position);
  for (const building of opened) drawInterior(pen, camera, building);
  drawSites(pen, camera, position);
  drawExits(pen, camera, position);
  onGround?.();
  for (const building of opened) drawFloorName(pen, camera, building, position);
  for (const building of opened) drawBoxes(pen, camera, building, at(position.buildings, building.id).boxes);
  for (const { id, edge, inside, building } of city.doors) {
    const { open, barricades } = at(position.doors, id);
    if (at(position.buildings, building).explored)
      drawDoor(pen, camera, edge, open ? 'open' : 'closed', inside);
    if (barricades > 0) drawBarricade(pen, camera, edge, barricades);
  }
  drawExitSigns(pen, camera, position);
}
