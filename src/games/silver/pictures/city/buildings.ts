import { at, bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  boundsOf,
  drawCrate,
  drawPatch,
  inView,
  figureSpot,
  overlap,
  onCell,
  onEdge,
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
import { city, grid, type Building } from '../../components/city.ts';
import type { Landmark } from '../../components/map.ts';
import { t } from '../../locales/index.ts';
import { occupiedCells } from '../../rules/figures.ts';
import { isExplored } from '../../rules/movement/ground.ts';
import type { Position } from '../../state.ts';

const SIGNS: Readonly<Record<Landmark, { icon: string; colour: string }>> = {
  hospital: { icon: 'health-normal', colour: COLOUR.blood },
  police: { icon: 'police-badge', colour: '#3f6a9c' },
  'gun-shop': { icon: 'pistol-gun', colour: COLOUR.rust },
  'fire-station': { icon: 'fire-extinguisher', colour: COLOUR.blood },
  hardware: { icon: 'claw-hammer', colour: '#a88434' },
  'sports-shop': { icon: 'basketball-ball', colour: COLOUR.steel },
  pharmacy: { icon: 'pill', colour: '#3f8a70' },
  pub: { icon: 'beer-stein', colour: COLOUR.bruise },
  vet: { icon: 'sitting-dog', colour: '#a88434' },
  warehouse: { icon: 'forklift', colour: COLOUR.rust },
};

const TILED: readonly (Landmark | undefined)[] = ['hospital', 'police', 'pharmacy', 'vet', 'fire-station'];
const SLATES = ['#1f1917', '#181a1c', '#211b17', '#1b1817'];

/** The corners of the rectangle of floor that suits a building's sign. The helipad's row has its own sign. */
function signCorners({ cells: floor, landmark }: Building): readonly Cell[] {
  const padRow = landmark === 'hospital' ? grid.row(at(city.exits.heliport, 0)) : undefined;
  const cells = floor.filter((cell) => grid.row(cell) !== padRow);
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
function storeCorner({ cells, doors }: Building): Cell | undefined {
  const busy = [...doors.map(({ inside }) => inside), ...city.exits.heliport];
  return bestOf(cells, (cell) => {
    const neighbours = grid.touching(cell).filter((other) => cells.includes(other));
    return Math.min(...busy.map((other) => grid.distance(cell, other))) - neighbours.length;
  });
}

const PLOTS = city.buildings.map((building) => ({
  cells: grid.cells.filter((cell) => city.buildingAt(cell) === building),
  walls: city.walls.filter((edge) => grid.cellsOf(edge).some((cell) => city.buildingAt(cell) === building)),
  sign: signCorners(building),
  store: storeCorner(building),
}));

interface Sign {
  readonly style: TextStyle;
  readonly words: Box;
  readonly emblem?: Spot & { readonly icon: string };
}

/** Where a building's name and emblem go. */
function signOf(pen: Pen, camera: Camera, { id, key, landmark }: Building): Sign {
  const { scale } = camera;
  const room = inset(boundsOf(camera, at(PLOTS, id).sign), scale * 0.2);
  const size = Math.min(48, scale * (landmark ? 0.74 : 0.66));
  const style = { face: 'display', align: 'center', size, minSize: size * 0.9 } as const;
  const { x, y } = centreOf(room);
  const { lines, width } = fitParagraph(pen, t(`building-${key}`), room, style);
  const height = size * 1.1 * lines.length;
  const words = { x: x - width / 2, y: y - height / 2, width, height };
  if (!landmark) return { style, words };
  const { icon } = SIGNS[landmark];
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

function roofColour({ id, landmark }: Building): string {
  return landmark ? mix(SIGNS[landmark].colour, COLOUR.ink, 0.68) : at(SLATES, id % SLATES.length);
}

/**
 * Where an opened building's name is written: as near its sign as it can be without lying under a piece or
 * out of view. A building that is too full has none.
 */
export function floorName(pen: Pen, camera: Camera, building: Building, position: Position): Box | undefined {
  const { words } = signOf(pen, camera, building);
  const room = inset(boundsOf(camera, at(PLOTS, building.id).sign), camera.scale * 0.1);
  const pieces = [...occupiedCells(position), ...crateCells(position)].map((cell) =>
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

export function drawFloorName(pen: Pen, camera: Camera, building: Building, position: Position): void {
  const box = floorName(pen, camera, building, position);
  const { style } = signOf(pen, camera, building);
  if (box)
    drawParagraph(pen, t(`building-${building.key}`), inset(box, -2), {
      ...style,
      colour: COLOUR.paper,
      outline: fade(COLOUR.ink, 0.6),
      anchor: 'middle',
    });
}

/** A shut building's name is on its sign, unless the picture's edge would cut it there. */
function roofName(pen: Pen, camera: Camera, building: Building, position: Position): Box | undefined {
  const { words } = signOf(pen, camera, building);
  return isWhollyInView(camera, words) ? words : floorName(pen, camera, building, position);
}

export function drawRoofSign(pen: Pen, camera: Camera, building: Building, position: Position): void {
  const { key, cells, landmark } = building;
  if (!cells.some((cell) => inView(camera, cell))) return;
  const { style, words, emblem } = signOf(pen, camera, building);
  const box = roofName(pen, camera, building, position);
  const ink = {
    colour: landmark ? mix(SIGNS[landmark].colour, COLOUR.paper, 0.7) : COLOUR.ash,
    outline: mix(roofColour(building), COLOUR.ink, 0.6),
  };
  if (emblem && (!box || isWhollyInView(camera, words))) paintIcon(pen, emblem.icon, emblem, ink);
  if (box) drawParagraph(pen, t(`building-${key}`), inset(box, -2), { ...style, ...ink, anchor: 'middle' });
}

/** The names of the buildings in view. */
export function nameBoxes(pen: Pen, camera: Camera, position: Position): Box[] {
  return city.buildings
    .filter(({ cells }) => cells.some((cell) => inView(camera, cell)))
    .flatMap(
      (building) =>
        (isExplored(position, building.id) ? floorName : roofName)(pen, camera, building, position) ?? [],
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

export function paintRoof(pen: Pen, camera: Camera, building: Building): void {
  const { id, landmark } = building;
  const { cells, walls, store } = at(PLOTS, id);
  if (!cells.some((cell) => inView(camera, cell, 1))) return;
  const colour = roofColour(building);
  const [roof, box] = [regionOf(camera, cells), boundsOf(camera, cells)];
  fillPath(pen, roof, colour);
  clipped(pen, roof, () => paintPitch(pen, box, colour));
  if (store !== undefined && !landmark) onCell(pen, camera, store, () => paintVent(pen, colour));
  paintWalls(pen, camera, walls, {
    colour: landmark ? mix(SIGNS[landmark].colour, COLOUR.smoke, 0.3) : COLOUR.slate,
  });
}

/** An opened building: its roof is lifted off. */
export function drawInterior(pen: Pen, camera: Camera, building: Building): void {
  const { cells, walls } = at(PLOTS, building.id);
  drawPatch(pen, camera, `silver:interior:${building.id}`, cells, (inner, patch) => {
    const floor = TILED.includes(building.landmark) ? 'tiles' : 'floorboards';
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
export function crateCells({ buildings }: Position): Cell[] {
  return buildings.flatMap(({ explored, boxes }, id) =>
    explored && boxes > 0 ? (at(PLOTS, id).store ?? []) : [],
  );
}

export function drawBoxes(pen: Pen, camera: Camera, { id }: Building, boxes: number): void {
  const { store } = at(PLOTS, id);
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
