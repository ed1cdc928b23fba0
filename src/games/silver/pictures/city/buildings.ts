import { at, bestOf, word } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  boundsOf,
  drawCrate,
  drawPatch,
  figureSpot,
  inView,
  onCell,
  onEdge,
  overlap,
  paintGround,
  paintSlab,
  paintStain,
  paintWalls,
  regionOf,
  spotOf,
  type Camera,
} from '../../../../render/board/index.ts';
import {
  boxAround,
  centreOf,
  clipped,
  COLOUR,
  drawParagraph,
  drawText,
  fade,
  fillDisc,
  fillPath,
  fitParagraph,
  grain,
  inset,
  mix,
  paintIcon,
  type Box,
  type Pen,
  type Spot,
  type TextStyle,
} from '../../../../render/index.ts';
import { perCity, type Building, type City } from '../../pack/index.ts';
import { occupiedCells } from '../../rules/figures.ts';
import { isExplored } from '../../rules/movement/ground.ts';
import type { Position } from '../../state.ts';
import { layerKey } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

const SLATES = ['#1f1917', '#181a1c', '#211b17', '#1b1817'];

/** The corners of the rectangle of floor that suits a building's sign. The helipad's row has its own sign. */
function signCorners({ grid, helipad, exits }: City, { id, cells: floor }: Building): readonly Cell[] {
  const padRow = id === helipad.id ? grid.row(at(exits.heliport, 0)) : undefined;
  const clear = floor.filter((cell) => grid.row(cell) !== padRow);
  const cells = clear.length > 0 ? clear : floor;
  const meritOf = ([a, b]: readonly [Cell, Cell]): number => {
    const [west, east] = [grid.column(a), grid.column(b)];
    const inside = cells.filter(
      (cell) => cell >= a && cell <= b && grid.column(cell) >= west && grid.column(cell) <= east,
    );
    const [wide, tall] = [east - west + 1, grid.row(b) - grid.row(a) + 1];
    return inside.length === wide * tall ? inside.length + 10 * Math.min(4, wide) : 0;
  };
  const pairs = cells.flatMap((a) => cells.filter((b) => b >= a).map((b) => [a, b] as const));
  return bestOf(pairs, meritOf) ?? cells;
}

/** Boxes belong to a whole building, so they are drawn in the corner that is least in the way. */
function storeCorner({ grid, exits }: City, { cells, doors }: Building): Cell | undefined {
  const busy = [...doors.map(({ inside }) => inside), ...exits.heliport];
  return bestOf(cells, (cell) => {
    const neighbours = grid.touching(cell).filter((other) => cells.includes(other));
    return Math.min(...busy.map((other) => grid.distance(cell, other))) - neighbours.length;
  });
}

const plotsOf = perCity((city) =>
  city.buildings.map((building) => ({
    cells: city.grid.cells.filter((cell) => city.buildingAt(cell) === building),
    walls: city.walls.filter((edge) =>
      city.grid.cellsOf(edge).some((cell) => city.buildingAt(cell) === building),
    ),
    sign: signCorners(city, building),
    store: storeCorner(city, building),
  })),
);

interface Sign {
  readonly style: TextStyle;
  readonly words: Box;
  readonly emblem?: Spot & { readonly icon: string };
}

/** Where a building's name and emblem go. */
function signOf(pack: Pack, pen: Pen, camera: Camera, { id, name, sign }: Building): Sign {
  const { scale } = camera;
  const room = inset(boundsOf(camera, at(plotsOf(pack.city), id).sign), scale * 0.2);
  const size = Math.min(48, scale * (sign ? 0.74 : 0.66));
  const style = { face: 'display', align: 'center', size, minSize: size * 0.9 } as const;
  const { x, y } = centreOf(room);
  const { lines, width } = fitParagraph(pen, word(name), room, style);
  const height = size * 1.1 * lines.length;
  const words = { x: x - width / 2, y: y - height / 2, width, height };
  if (!sign) return { style, words };
  const { icon } = sign;
  if (room.height < scale * 2) {
    const emblem = { icon, x: words.x, y, size: room.height * 0.85 };
    return { style, words: { ...words, x: words.x + emblem.size * 0.65 }, emblem };
  }
  const emblem = { icon, x, y: words.y, size: Math.min(scale * 1.6, room.height - height - scale * 0.45) };
  return { style, words: { ...words, y: words.y + emblem.size / 2 + 2 }, emblem };
}

function isWhollyInView({ frame }: Camera, box: Box): boolean {
  return overlap(box, frame) > box.width * box.height - 1;
}

function roofColour({ id, sign }: Building): string {
  return sign ? mix(sign.colour, COLOUR.ink, 0.68) : at(SLATES, id % SLATES.length);
}

/**
 * Where an opened building's name is written: as near its sign as it can be without lying under a piece or
 * out of view. A building that is too full has none.
 */
export function floorName(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  building: Building,
  position: Position,
): Box | undefined {
  const { words } = signOf(pack, pen, camera, building);
  const room = inset(boundsOf(camera, at(plotsOf(pack.city), building.id).sign), camera.scale * 0.1);
  const pieces = [...occupiedCells(position), ...crateCells(pack, position)].map((cell) =>
    boxAround(figureSpot(camera, cell, true)),
  );
  const shares = [0.5, 0.75, 0.25, 1, 0];
  return shares
    .flatMap((across) =>
      shares.map((down) => ({
        ...words,
        x: room.x + across * (room.width - words.width),
        y: room.y + down * (room.height - words.height),
      })),
    )
    .find((box) => isWhollyInView(camera, box) && pieces.every((piece) => overlap(box, piece) === 0));
}

export function drawFloorName(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  building: Building,
  position: Position,
): void {
  const box = floorName(pack, pen, camera, building, position);
  const { style } = signOf(pack, pen, camera, building);
  if (box)
    drawParagraph(pen, word(building.name), inset(box, -2), {
      ...style,
      colour: COLOUR.paper,
      outline: fade(COLOUR.ink, 0.6),
      anchor: 'middle',
    });
}

/** A shut building's name is on its sign, unless the picture's edge would cut it there. */
function roofName(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  building: Building,
  position: Position,
): Box | undefined {
  const { words } = signOf(pack, pen, camera, building);
  return isWhollyInView(camera, words) ? words : floorName(pack, pen, camera, building, position);
}

export function drawRoofSign(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  building: Building,
  position: Position,
): void {
  const { name, cells, sign } = building;
  if (!cells.some((cell) => inView(camera, cell))) return;
  const { style, words, emblem } = signOf(pack, pen, camera, building);
  const box = roofName(pack, pen, camera, building, position);
  const ink = {
    colour: sign ? mix(sign.colour, COLOUR.paper, 0.7) : COLOUR.ash,
    outline: mix(roofColour(building), COLOUR.ink, 0.6),
  };
  if (emblem && (!box || isWhollyInView(camera, words))) paintIcon(pen, emblem.icon, emblem, ink);
  if (box) drawParagraph(pen, word(name), inset(box, -2), { ...style, ...ink, anchor: 'middle' });
}

/** The names of the buildings in view. */
export function nameBoxes(pack: Pack, pen: Pen, camera: Camera, position: Position): Box[] {
  return pack.city.buildings
    .filter(({ cells }) => cells.some((cell) => inView(camera, cell)))
    .flatMap(
      (building) =>
        (isExplored(position, building.id) ? floorName : roofName)(pack, pen, camera, building, position) ??
        [],
    );
}

/** Pitched along the building's length, with the south-east slope in shade. */
function paintPitch(pen: Pen, box: Box, colour: string): void {
  const wide = box.width >= box.height;
  const { x, y } = centreOf(box);
  pen.fillStyle = mix(colour, COLOUR.bone, 0.05);
  pen.fillRect(box.x, box.y, wide ? box.width : x - box.x, wide ? y - box.y : box.height);
}

function paintVent(pen: Pen, colour: string): void {
  paintSlab(pen, -20, -20, 40, 40, mix(colour, COLOUR.ash, 0.22));
  fillDisc(pen, { x: 0, y: 0, size: 26 }, COLOUR.ink);
  fillDisc(pen, { x: 0, y: 0, size: 9 }, COLOUR.smoke);
}

export function paintRoof(pack: Pack, pen: Pen, camera: Camera, building: Building): void {
  const { id, sign } = building;
  const { cells, walls, store } = at(plotsOf(pack.city), id);
  if (!cells.some((cell) => inView(camera, cell, 1))) return;
  const colour = roofColour(building);
  const [roof, box] = [regionOf(camera, cells), boundsOf(camera, cells)];
  fillPath(pen, roof, colour);
  clipped(pen, roof, () => paintPitch(pen, box, colour));
  if (store !== undefined && !sign) onCell(pen, camera, store, () => paintVent(pen, colour));
  paintWalls(pen, camera, walls, {
    colour: sign ? mix(sign.colour, COLOUR.smoke, 0.3) : COLOUR.slate,
  });
}

/** An opened building: its roof is lifted off. */
export function drawInterior(pack: Pack, pen: Pen, camera: Camera, building: Building): void {
  const { cells, walls } = at(plotsOf(pack.city), building.id);
  drawPatch(pen, camera, layerKey(pack, `interior:${building.id}`), cells, (inner, patch) => {
    const floor = building.floor;
    paintGround(inner, patch, (cell) => (cells.includes(cell) ? floor : undefined));
    const next = grain(building.key);
    clipped(inner, regionOf(patch, cells), () => {
      for (const cell of cells) if (next() < 0.14) paintStain(inner, patch, cell, fade(COLOUR.gore, 0.45));
    });
    // The shut doors of the roofed building lie underneath, and must not show through an open one.
    for (const { edge, inside } of building.doors) {
      onEdge(inner, patch, edge, (half) => paintSlab(inner, -half, -14, 2 * half, 28, COLOUR.smoke), inside);
    }
    paintWalls(inner, patch, walls, { colour: COLOUR.paper });
  });
}

/** The cells where a crate of boxes stands. */
export function crateCells(pack: Pack, { buildings }: Position): Cell[] {
  return buildings.flatMap(({ explored, boxes }, id) =>
    explored && boxes > 0 ? (at(plotsOf(pack.city), id).store ?? []) : [],
  );
}

export function drawBoxes(pack: Pack, pen: Pen, camera: Camera, { id }: Building, boxes: number): void {
  const { store } = at(plotsOf(pack.city), id);
  if (store === undefined || boxes === 0 || !inView(camera, store, 1)) return;
  drawCrate(pen, camera, store, 'full');
  const { x, y, size } = spotOf(camera, store);
  drawText(pen, String(boxes), x, y, {
    face: 'display',
    align: 'center',
    size: Math.max(26, size * 0.46),
    outline: COLOUR.ink,
  });
}
