import { word } from '../../../engine/index.ts';
import { centreOf, COLOUR, drawText, mix, TEXT_SIZE, type Box, type Pen } from '../../../render/index.ts';
import type { Pack } from '../pack/index.ts';
import { isPlace, space, type Road, type SpaceId } from '../pack/map.ts';
import { codeOf, placeOf, roadName } from '../wording/names.ts';

export const CODE_WIDTH = 50;

/** Quieter than the counters, which are what a player looks for. */
const LETTERING = mix(COLOUR.ash, COLOUR.paper, 0.3);

/** One colour for every road: each change of hue costs bytes. */
const CLEAR_GROUND = mix(COLOUR.slate, COLOUR.ink, 0.55);

/** By road, from left to right. */
const LANDS = [
  COLOUR.moss,
  mix(COLOUR.steel, COLOUR.ink, 0.5),
  mix(COLOUR.smoke, COLOUR.amber, 0.12),
  mix(COLOUR.bruise, COLOUR.ink, 0.35),
];

export function fillBox(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function drawRoadSign(pack: Pack, pen: Pen, road: Road, box: Box): void {
  const { y } = centreOf(box);
  drawText(pen, word(roadName(pack, road)), box.x + CODE_WIDTH + 4, y, {
    face: 'display',
    colour: COLOUR.paper,
    maxWidth: box.width - CODE_WIDTH - 4,
  });
}

/** A space and its code. Those that give cover are the lighter ones. */
export function drawSpace(
  pack: Pack,
  pen: Pen,
  at: SpaceId,
  box: Box,
  style: { ground?: string; offered?: boolean } = {},
): void {
  const { road } = space(pack, at);
  const land = LANDS[pack.roads.indexOf(road ?? '')] ?? COLOUR.slate;
  const face = { ...box, height: box.height - 1 };
  fillBox(pen, face, style.ground ?? (isPlace(pack, at) ? mix(land, COLOUR.ink, 0.4) : CLEAR_GROUND));
  if (style.offered) fillBox(pen, { ...face, width: CODE_WIDTH - 2 }, COLOUR.bile);
  drawText(pen, word(codeOf(pack, at)), box.x + CODE_WIDTH / 2 - 1, centreOf(box).y, {
    face: 'bold',
    align: 'center',
    size: Math.min(TEXT_SIZE.body, box.height),
    maxWidth: CODE_WIDTH - 8,
    colour: style.offered ? COLOUR.ink : style.ground ? LETTERING : COLOUR.ash,
  });
}

export function drawPlaceName(pack: Pack, pen: Pen, at: SpaceId, box: Box, width: number): void {
  if (!isPlace(pack, at)) return;
  drawText(pen, word(placeOf(pack, at, '.name')), box.x + CODE_WIDTH + 6, centreOf(box).y, {
    size: Math.min(TEXT_SIZE.body, box.height),
    colour: LETTERING,
    maxWidth: width,
  });
}
