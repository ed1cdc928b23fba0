import { Path2D } from '@napi-rs/canvas';
import { at, word } from '../../../engine/index.ts';
import {
  clipped,
  COLOUR,
  drawLayer,
  drawText,
  fillPath,
  grain,
  inset,
  isolated,
  mix,
  paintIcon,
  PICTURE_WIDTH,
  roughBox,
  roughDisc,
  splatter,
  strokePath,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { isPlace, ROADS, space, spacesOf, type Road, type SpaceId } from '../components/map.ts';
import { t } from '../locales/index.ts';
import { codeOf, roadName } from '../wording/names.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const CELL = { width: 198, height: 174 };
export const MAP = { width: PICTURE_WIDTH, height: 6 * CELL.height + 12 };
const MIDDLE = { x: MAP.width / 2, y: MAP.height / 2 };
export const HUB: Box = { x: MIDDLE.x - 190, y: MIDDLE.y - 160, width: 380, height: 320 };
export const SPACE_SIZE = 122;

/** A road winds through a three by three quarter of the map, whose innermost cell belongs to the town. */
const WINDING = [
  [1, 0],
  [2, 0],
  [2, 1],
  [1, 1],
  [0, 1],
  [0, 2],
  [1, 2],
  [2, 2],
] as const;

interface Quarter {
  readonly across: 1 | -1;
  readonly down: 1 | -1;
  readonly ink: string;
  readonly scenery: readonly string[];
}

const QUARTERS: Record<Road, Quarter> = {
  forest: { across: -1, down: -1, ink: COLOUR.moss, scenery: ['pine-tree', 'pine-tree', 'dead-wood'] },
  mountain: { across: 1, down: -1, ink: mix(COLOUR.steel, COLOUR.ink, 0.45), scenery: ['peaks'] },
  highway: {
    across: 1,
    down: 1,
    ink: mix(COLOUR.rust, COLOUR.ink, 0.35),
    scenery: ['city-car', 'street-light', 'cactus'],
  },
  suburbs: {
    across: -1,
    down: 1,
    ink: mix(COLOUR.bruise, COLOUR.ink, 0.25),
    scenery: ['house', 'family-house', 'wooden-fence'],
  },
};

/** Within the map. Each road leaves by a different side of the town, like the sails of a mill. */
export function pointOf(id: SpaceId): Point {
  const { road, step } = space(id);
  if (!road) return MIDDLE;
  const { across, down } = QUARTERS[road];
  const [a, b] = at(WINDING, step - 1);
  const [column, line] = across === down ? [a, b] : [b, a];
  return {
    x: MIDDLE.x + across * (column + 0.5) * CELL.width,
    y: MIDDLE.y + down * (line + 0.5) * CELL.height,
  };
}

/** The town's end of a road, under the hub. */
function gateOf(road: Road): Point {
  const { across, down } = QUARTERS[road];
  return { x: MIDDLE.x + (across * CELL.width) / 2, y: MIDDLE.y + (down * CELL.height) / 2 };
}

function paintQuarter(pen: Pen, road: Road): void {
  const { across, down, ink, scenery } = QUARTERS[road];
  const box = { x: across > 0 ? MIDDLE.x : 0, y: down > 0 ? MIDDLE.y : 0, width: MIDDLE.x, height: MIDDLE.y };
  const land = roughBox(inset(box, 3), road, 7);
  const ground = mix(ink, COLOUR.ink, 0.52);
  const next = grain(road);
  fillPath(pen, land, ground);
  clipped(pen, land, () => {
    for (let y = box.y + 20; y < box.y + box.height + 30; y += 84) {
      for (let x = box.x + 40 * next(); x < box.x + box.width + 30; x += 84 + 50 * next()) {
        const spot = { x, y: y + 22 * next(), size: 64 + 30 * next() };
        const icon = at(scenery, Math.floor(next() * scenery.length));
        paintIcon(pen, icon, spot, { colour: mix(ground, ink, 0.28 + 0.22 * next()) });
      }
    }
  });
}

function paintRoad(pen: Pen, road: Road): void {
  const points = [gateOf(road), ...spacesOf(road).map(pointOf)];
  const line = new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  strokePath(pen, line, COLOUR.ink, 84);
  strokePath(pen, line, COLOUR.ash, 74);
  strokePath(pen, line, COLOUR.smoke, 62);
  isolated(pen, () => {
    pen.setLineDash([14, 10]);
    strokePath(pen, line, COLOUR.paper, 4);
  });
}

/** A Town space is square and every other round. */
export function outlineOf(id: SpaceId, size = SPACE_SIZE, { x, y }: Point = pointOf(id)): Path2D {
  return space(id).ground === 'town'
    ? roughBox({ x: x - size * 0.56, y: y - size * 0.48, width: size * 1.12, height: size * 0.96 }, id, 3)
    : roughDisc({ x, y, size }, id);
}

function paintSpace(pen: Pen, id: SpaceId): void {
  const { ground, icon } = space(id);
  const point = pointOf(id);
  const colour = ground === 'start' ? COLOUR.gore : icon ? COLOUR.paper : COLOUR.slate;
  if (ground === 'start') splatter(pen, { ...point, size: 300 }, COLOUR.gore, id);
  const outline = outlineOf(id, icon || ground === 'start' ? SPACE_SIZE : 104);
  fillPath(pen, outline, colour);
  strokePath(pen, outline, icon ? COLOUR.ink : ground === 'start' ? COLOUR.blood : COLOUR.ash, 5);
  if (icon) paintIcon(pen, icon, { ...point, size: 74 }, { colour: COLOUR.slate });
  if (ground === 'start') paintIcon(pen, 'raise-zombie', { ...point, size: 76 }, { colour: COLOUR.ink });
}

/** The code above a space and its name below, clear of the counters. */
export function paintLabels(pen: Pen, id: SpaceId, { x, y }: Point = pointOf(id)): void {
  const { ground, road } = space(id);
  const label = { align: 'center', outline: COLOUR.ink, size: TEXT_SIZE.small } as const;
  const plate = (width: number, middle: number): void =>
    fillPath(pen, roughBox({ x: x - width / 2, y: middle - 17, width, height: 34 }, id, 2), COLOUR.ink);
  plate(54, y - 62);
  drawText(pen, word(codeOf(id)), x, y - 62, { ...label, face: 'bold' });
  if (ground === 'start' && road) {
    drawText(pen, word(roadName(road)), x, y + 66, { ...label, face: 'display', size: 38 });
  } else if (isPlace(id)) {
    const name = t(`place-${id}.name`);
    plate(name.length * 13.4 + 14, y + 62);
    drawText(pen, name, x, y + 62, { ...label, face: 'bold', colour: COLOUR.paper });
  }
}

function paintHub(pen: Pen): void {
  const square = roughBox(HUB, 'hub', 6);
  strokePath(pen, square, COLOUR.ink, 18);
  fillPath(pen, square, COLOUR.paper);
  clipped(pen, square, () => {
    paintIcon(
      pen,
      'church',
      { ...MIDDLE, y: MIDDLE.y + 26, size: 240 },
      { colour: mix(COLOUR.paper, COLOUR.ink, 0.22) },
    );
    fillPath(pen, roughBox({ ...HUB, height: 50 }, 'sign', 3), COLOUR.ink);
  });
  strokePath(pen, square, COLOUR.amber, 5);
  drawText(pen, t('place-centre.name'), MIDDLE.x, HUB.y + 27, {
    face: 'display',
    size: 36,
    align: 'center',
    colour: COLOUR.amber,
  });
}

/** All of the map that never changes, with its corner at 0, 0. */
export function drawTerrain(pen: Pen): void {
  drawLayer(pen, 'zeds:terrain', { x: 0, y: 0, ...MAP }, (inner) => {
    for (const road of ROADS) paintQuarter(inner, road);
    for (const road of ROADS) paintRoad(inner, road);
    const spaces = ROADS.flatMap(spacesOf);
    for (const id of spaces) paintSpace(inner, id);
    for (const id of spaces) paintLabels(inner, id);
    paintHub(inner);
  });
}
