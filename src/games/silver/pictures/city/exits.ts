import { Path2D } from '@napi-rs/canvas';
import { at } from '../../../../engine/index.ts';
import {
  boundsOf,
  drawPatch,
  isCloseUp,
  onCell,
  paintGround,
  paintSolid,
  spotOf,
  type Camera,
} from '../../../../render/board/index.ts';
import {
  centreOf,
  clipped,
  COLOUR,
  drawTag,
  fillDisc,
  fillPath,
  fitLine,
  inset,
  mix,
  paintIcon,
  roughBox,
  strokePath,
  type Box,
  type Pen,
  type Spot,
} from '../../../../render/index.ts';
import { city, EXITS, type Exit } from '../../components/city.ts';
import { t } from '../../locales/index.ts';
import { isOpenExit } from '../../rules/movement/exits.ts';
import { seatsAt } from '../../rules/movement/ground.ts';
import type { Position } from '../../state.ts';
import { exitName } from '../../wording/names.ts';
import { EXIT_ICONS } from '../emblems.ts';

export const EXIT_COLOUR = mix(COLOUR.steel, COLOUR.bone, 0.45);

/** What everyone knows of an exit, in a word or two. */
function labelOf(position: Position, exit: Exit): string {
  const { card, gone } = position.exits[exit];
  const seats = seatsAt(position, exit);
  const known = { exit: exitName(exit), seats };
  if (gone) return t('picture-exit-gone', known);
  if (card !== null && seats === 0)
    return t(exit === 'bridge' ? 'picture-exit-down' : 'picture-exit-empty', known);
  if (!isOpenExit(position, exit)) return t('picture-exit-no-pilot', known);
  if (card === null) return t('picture-exit-unseen', known);
  return t(exit === 'bridge' ? 'picture-exit-open' : 'picture-exit-seats', known);
}

function paintHelipad(pen: Pen, occupied: boolean): void {
  fillDisc(pen, { x: 0, y: 0, size: 100 }, COLOUR.ink);
  fillDisc(pen, { x: 0, y: 0, size: 90 }, EXIT_COLOUR);
  if (occupied) paintIcon(pen, EXIT_ICONS.heliport, { x: 0, y: -2, size: 72 }, { colour: COLOUR.ink });
  else {
    fillDisc(pen, { x: 0, y: 0, size: 74 }, COLOUR.slate);
    strokePath(pen, new Path2D('M-14-22V22M14-22V22M-14 0H14'), EXIT_COLOUR, 9);
  }
}

function paintMooring(pen: Pen, boat: boolean): void {
  const hull = new Path2D('M-48-32H14Q56-28 76 0Q56 28 14 32H-48Z');
  if (!boat) {
    pen.setLineDash([12, 9]);
    strokePath(pen, hull, EXIT_COLOUR, 5);
    return;
  }
  paintSolid(pen, hull, COLOUR.bone);
  fillPath(pen, new Path2D('M-38-21H12Q30 0 12 21H-38Z'), COLOUR.rust);
  strokePath(pen, new Path2D('M14-23Q36 0 14 23M-14-21V21'), COLOUR.ink, 6);
}

function paintBreach(pen: Pen, camera: Camera): void {
  const span = inset(boundsOf(camera, city.exits.bridge), -camera.scale * 0.3, camera.scale * 0.2);
  const gap = roughBox(span, 'breach', camera.scale * 0.35);
  strokePath(pen, gap, COLOUR.ink, camera.scale * 0.14);
  clipped(pen, gap, () => paintGround(pen, camera, () => 'water'));
  paintIcon(
    pen,
    'flame',
    { ...centreOf(span), size: camera.scale },
    { colour: COLOUR.flare, outline: COLOUR.ink },
  );
}

export function drawExits(pen: Pen, camera: Camera, position: Position): void {
  const waiting = (exit: Exit): boolean => seatsAt(position, exit) > 0;
  const [pad, mooring] = [at(city.exits.heliport, 0), at(city.exits.pier, 0)];
  drawPatch(pen, camera, `silver:helipad:${waiting('heliport')}`, [pad], (inner, patch) =>
    onCell(inner, patch, pad, () => paintHelipad(inner, waiting('heliport'))),
  );
  if (waiting('pier') || isOpenExit(position, 'pier')) {
    drawPatch(pen, camera, `silver:mooring:${waiting('pier')}`, [mooring], (inner, patch) =>
      onCell(inner, patch, mooring, () => paintMooring(inner, waiting('pier'))),
    );
  }
  if (!isOpenExit(position, 'bridge'))
    drawPatch(pen, camera, 'silver:breach', city.exits.bridge, paintBreach);
}

/** Where each sign hangs, in cells from the exit's first cell: over the river, or the Hospital's back wall. */
const SIGNS = {
  heliport: { across: -0.62, down: 0.08, align: 'right' },
  pier: { across: -1.15, down: -0.4, align: 'right' },
  bridge: { across: 2.3, down: 0.6, align: 'left' },
} as const;

interface Sign extends Spot {
  readonly text: string;
  readonly align: 'left' | 'right';
}

function signOf(camera: Camera, position: Position, exit: Exit): Sign {
  const { across, down, align } = SIGNS[exit];
  const { x, y, size } = spotOf(camera, at(city.exits[exit], 0));
  return {
    text: labelOf(position, exit),
    x: x + across * size,
    y: y + down * size,
    align,
    size: isCloseUp(camera) ? 36 : exit === 'heliport' ? 26 : 30,
  };
}

export function exitSignBoxes(pen: Pen, camera: Camera, position: Position): Box[] {
  return EXITS.map((exit) => {
    const { text, x, y, align, size } = signOf(camera, position, exit);
    const width = fitLine(pen, text, { face: 'bold', size }).width + 2 * size;
    return { x: align === 'right' ? x - width : x, y: y - size * 0.75, width, height: size * 1.5 };
  });
}

export function drawExitSigns(pen: Pen, camera: Camera, position: Position): void {
  for (const exit of EXITS) {
    const { text, x, y, align, size } = signOf(camera, position, exit);
    const colour = isOpenExit(position, exit) ? EXIT_COLOUR : COLOUR.gore;
    drawTag(pen, text, x, y, { align, size, icon: EXIT_ICONS[exit], colour });
  }
}
