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
import { t } from '../../locales/index.ts';
import { EXITS, type Exit } from '../../pack/index.ts';
import { isOpenExit } from '../../rules/movement/exits.ts';
import { seatsAt } from '../../rules/movement/ground.ts';
import type { Position } from '../../state.ts';
import { exitName } from '../../wording/names.ts';
import { EXIT_ICONS, layerKey } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

export const EXIT_COLOUR = mix(COLOUR.steel, COLOUR.bone, 0.45);

/** What everyone knows of an exit, in a word or two. */
function labelOf(pack: Pack, position: Position, exit: Exit): string {
  const { card, gone } = position.exits[exit];
  const seats = seatsAt(pack, position, exit);
  const known = { exit: exitName(exit), seats };
  if (gone) return t('picture-exit-gone', known);
  if (card !== null && seats === 0)
    return t(exit === 'bridge' ? 'picture-exit-down' : 'picture-exit-empty', known);
  if (!isOpenExit(pack, position, exit)) return t('picture-exit-no-pilot', known);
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

function paintBreach(pack: Pack, pen: Pen, camera: Camera): void {
  const span = inset(boundsOf(camera, pack.city.exits.bridge), -camera.scale * 0.3, camera.scale * 0.2);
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

export function drawExits(pack: Pack, pen: Pen, camera: Camera, position: Position): void {
  const waiting = (exit: Exit): boolean => seatsAt(pack, position, exit) > 0;
  const [pad, mooring] = [at(pack.city.exits.heliport, 0), at(pack.city.exits.pier, 0)];
  drawPatch(pen, camera, layerKey(pack, `helipad:${waiting('heliport')}`), [pad], (inner, patch) =>
    onCell(inner, patch, pad, () => paintHelipad(inner, waiting('heliport'))),
  );
  if (waiting('pier') || isOpenExit(pack, position, 'pier')) {
    drawPatch(pen, camera, layerKey(pack, `mooring:${waiting('pier')}`), [mooring], (inner, patch) =>
      onCell(inner, patch, mooring, () => paintMooring(inner, waiting('pier'))),
    );
  }
  if (!isOpenExit(pack, position, 'bridge'))
    drawPatch(pen, camera, layerKey(pack, 'breach'), pack.city.exits.bridge, (pen, camera) =>
      paintBreach(pack, pen, camera),
    );
}

/** Where each sign hangs, in cells from the exit's first cell, on the side that it prefers if there is room. */
const SIGNS = {
  heliport: { west: -0.62, east: 0.62, down: 0.08, side: 'west' },
  pier: { west: -1.15, east: 1.15, down: -0.4, side: 'west' },
  bridge: { west: -1.3, east: 2.3, down: 0.6, side: 'east' },
} as const;
/** The share of the map's width that a sign needs. */
const SIGN_ROOM = 0.23;

function sideOf(pack: Pack, exit: Exit): 'west' | 'east' {
  const place = pack.grid.column(at(pack.city.exits[exit], 0)) / pack.grid.columns;
  if (place < SIGN_ROOM) return 'east';
  return place > 1 - 1.5 * SIGN_ROOM ? 'west' : SIGNS[exit].side;
}

interface Sign extends Spot {
  readonly text: string;
  readonly align: 'left' | 'right';
}

function signOf(pack: Pack, camera: Camera, position: Position, exit: Exit): Sign {
  const side = sideOf(pack, exit);
  const { [side]: across, down } = SIGNS[exit];
  const align = side === 'west' ? 'right' : 'left';
  const cell = at(pack.city.exits[exit], 0);
  const { x, y, size } = spotOf(camera, cell);
  return {
    text: labelOf(pack, position, exit),
    x: x + across * size,
    y: y + (pack.grid.row(cell) === 0 ? Math.abs(down) : down) * size,
    align,
    size: isCloseUp(camera) ? 36 : exit === 'heliport' ? 26 : 30,
  };
}

export function exitSignBoxes(pack: Pack, pen: Pen, camera: Camera, position: Position): Box[] {
  return EXITS.map((exit) => {
    const { text, x, y, align, size } = signOf(pack, camera, position, exit);
    const width = fitLine(pen, text, { face: 'bold', size }).width + 2 * size;
    return { x: align === 'right' ? x - width : x, y: y - size * 0.75, width, height: size * 1.5 };
  });
}

export function drawExitSigns(pack: Pack, pen: Pen, camera: Camera, position: Position): void {
  for (const exit of EXITS) {
    const { text, x, y, align, size } = signOf(pack, camera, position, exit);
    const colour = isOpenExit(pack, position, exit) ? EXIT_COLOUR : COLOUR.gore;
    drawTag(pen, text, x, y, { align, size, icon: EXIT_ICONS[exit], colour });
  }
}
