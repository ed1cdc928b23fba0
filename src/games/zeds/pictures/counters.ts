import { at, word } from '../../../engine/index.ts';
import {
  COLOUR,
  drawIcon,
  drawLayer,
  drawText,
  drawToken,
  fillDisc,
  fillPath,
  inset,
  mix,
  paintIcon,
  pitch,
  roughBox,
  strokePath,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { COUNTERS, TRAIT_ICONS } from '../components/counters.ts';
import { isHero, isReduced, stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, Folk, Unit } from '../state.ts';
import { shortOf } from '../wording/names.ts';
import type { Point } from './terrain.ts';

export type Counter = Unit | Foe;

const COUNTER = { width: 92, wide: 176, height: 86 };
const SLIP = { wide: 184, narrow: 160, heights: [43, 30] };
const PIP = 13;

function inkOf(piece: Counter): string {
  if ('traits' in piece) return piece.id === 'raiders' ? COLOUR.bruise : COLOUR.blood;
  return isHero(piece) ? COLOUR.amber : mix(COLOUR.steel, COLOUR.bone, 0.25);
}

function groundOf(piece: Counter): string {
  return stepsLeft(piece) > 0 ? inkOf(piece) : COLOUR.ash;
}

function coloursOf(piece: Counter): { ink: string; strength: string } {
  const [ink, reduced] = 'traits' in piece ? [COLOUR.bone, COLOUR.amber] : [COLOUR.ink, COLOUR.blood];
  return { ink, strength: isReduced(piece) ? reduced : ink };
}

function paintHealth(pen: Pen, piece: Counter, strip: Box): void {
  const { steps } = COUNTERS[piece.id];
  const step = Math.min(20, strip.width / steps);
  fillPath(pen, roughBox(strip, 'health', 1), COLOUR.ink);
  for (let pip = 0; pip < steps; pip++) {
    const left = pip < stepsLeft(piece);
    const x = strip.x + strip.width / 2 + (pip - (steps - 1) / 2) * step;
    fillDisc(
      pen,
      { x, y: strip.y + strip.height / 2, size: left ? Math.min(14, step - 2) : 6 },
      left ? COLOUR.bone : COLOUR.smoke,
    );
  }
}

function paintCounter(pen: Pen, piece: Counter, own: Box): void {
  const { icon } = COUNTERS[piece.id];
  const { ink, strength } = coloursOf(piece);
  const card = roughBox(inset(own, 3), piece.id, 2);
  strokePath(pen, card, COLOUR.ink, 6);
  fillPath(pen, card, groundOf(piece));
  const figure = {
    face: 'display',
    align: 'center',
    size: 52,
    colour: strength,
  } as const;
  if (own.width < COUNTER.wide) {
    paintIcon(pen, icon, { x: own.width * 0.33, y: 34, size: own.width * 0.54 }, { colour: ink });
    drawText(pen, String(strengthOf(piece)), own.width * 0.77, 34, figure);
    paintHealth(pen, piece, { x: 5, y: own.height - 24, width: own.width - 10, height: 19 });
    return;
  }
  paintIcon(pen, icon, { x: 31, y: 30, size: 48 }, { colour: ink });
  paintHealth(pen, piece, { x: 58, y: 19, width: 76, height: 22 });
  drawText(pen, String(strengthOf(piece)), own.width - 23, 32, { ...figure, size: 50 });
  drawText(pen, word(shortOf(piece.id)), own.width / 2, 66, {
    face: 'bold',
    align: 'center',
    size: TEXT_SIZE.small,
    colour: ink,
  });
}

function drawCounter(pen: Pen, piece: Counter, { x, y }: Point, width: number): void {
  const box = { x: x - width / 2, y: y - COUNTER.height / 2, width, height: COUNTER.height };
  drawLayer(pen, `zeds:counter:${piece.id}:${piece.hits}`, box, (inner, own) =>
    paintCounter(inner, piece, own),
  );
  if ('traits' in piece) {
    piece.traits.forEach((trait, index) =>
      drawToken(
        pen,
        { colour: COLOUR.bile, icon: TRAIT_ICONS[trait] },
        { x: box.x + 14, y: box.y + 4 + index * 24, size: 40 },
      ),
    );
  } else if (!piece.released) {
    drawIcon(
      pen,
      'padlock',
      { x: box.x + 10, y: box.y + box.height - 18, size: 32 },
      { outline: COLOUR.ink },
    );
  }
}

/** Counters in rows around the middle of a box: named while there is room, then small, then overlapping. */
export function drawCounters(pen: Pen, pieces: readonly Counter[], box: Box, maxRows = 1): void {
  const named = Math.floor(box.width / COUNTER.wide);
  const isNamed =
    pieces.length <= named * maxRows &&
    pieces.every((piece) => !('traits' in piece) || piece.id === 'raiders');
  const width = isNamed ? COUNTER.wide : COUNTER.width;
  const perRow = Math.max(Math.floor(box.width / width), Math.ceil(pieces.length / maxRows));
  const rows = Math.ceil(pieces.length / perRow);
  // Last first, so that an overlap covers a counter's art and never its strength.
  for (const [index, piece] of [...pieces.entries()].reverse()) {
    const line = Math.floor(index / perRow);
    const inRow = Math.min(perRow, pieces.length - line * perRow);
    const x =
      box.x + box.width / 2 + ((index % perRow) - (inRow - 1) / 2) * pitch(box.width, inRow, width, 2);
    drawCounter(
      pen,
      piece,
      { x, y: box.y + box.height / 2 + (line - (rows - 1) / 2) * (COUNTER.height + 1) },
      width,
    );
  }
}

/** A counter on one line: name, strength, and pips in two rows. */
function paintSlip(pen: Pen, piece: Counter, own: Box): void {
  const { steps } = COUNTERS[piece.id];
  const { ink, strength } = coloursOf(piece);
  const y = own.height / 2;
  const across = Math.ceil(steps / 2);
  const pips = across * PIP + 2;
  fillPath(pen, roughBox(own, piece.id, 1), COLOUR.ink);
  fillPath(pen, roughBox(inset({ ...own, width: own.width - pips + 2 }, 2), piece.id, 1), groundOf(piece));
  drawText(pen, word(shortOf(piece.id)), 5, y, {
    face: 'bold',
    size: TEXT_SIZE.small,
    minSize: 24,
    colour: ink,
    maxWidth: own.width - pips - 26,
  });
  drawText(pen, String(strengthOf(piece)), own.width - pips - 11, y, {
    face: 'bold',
    align: 'center',
    size: Math.min(own.height, 38),
    colour: strength,
  });
  for (let pip = 0; pip < steps; pip++) {
    const left = pip < stepsLeft(piece);
    const x = own.width - pips + (Math.floor(pip / 2) + 0.5) * PIP;
    fillDisc(
      pen,
      { x, y: y + ((pip % 2) - 0.5) * PIP, size: left ? PIP - 2 : 5 },
      left ? COLOUR.bone : COLOUR.smoke,
    );
  }
}

/** A place for each of so many slips, at the largest size that fits them all. None if even the smallest do not. */
export function slipBoxes(count: number, room: Box): Box[] {
  const across = Math.floor(room.width / SLIP.narrow);
  const width = room.width >= across * SLIP.wide ? SLIP.wide : SLIP.narrow;
  const rows = Math.ceil(count / across);
  const height = SLIP.heights.find((each) => each * rows <= room.height);
  if (height === undefined) return [];
  const [x, y] = [room.x + (room.width - across * width) / 2, room.y + (room.height - rows * height) / 2];
  return Array.from({ length: count }, (_, index) => ({
    x: x + (index % across) * width,
    y: y + Math.floor(index / across) * height,
    width,
    height,
  }));
}

/** Where any number may stand. Buttons call units by name, so a crowd gives up its art and keeps its names. */
export function drawCrowd(pen: Pen, pieces: readonly Counter[], room: Box): void {
  const rows = Math.floor(room.height / COUNTER.height);
  const roomy = pieces.length <= rows * Math.floor(room.width / COUNTER.wide);
  const boxes = roomy ? [] : slipBoxes(pieces.length, room);
  if (boxes.length === 0) drawCounters(pen, pieces, room, rows);
  boxes.forEach((box, index) => {
    const piece = at(pieces, index);
    drawLayer(pen, `zeds:slip:${piece.id}:${piece.hits}`, box, (inner, own) => paintSlip(inner, piece, own));
  });
}

export function drawFolk(
  pen: Pen,
  { id, fleeing }: Pick<Folk, 'id' | 'fleeing'>,
  point: Point,
  size = 52,
): void {
  const icon = id === 'vips' ? 'top-hat' : fleeing ? 'run' : 'person';
  drawToken(
    pen,
    { colour: fleeing ? COLOUR.bone : mix(COLOUR.steel, COLOUR.bone, 0.25), icon },
    { ...point, size },
  );
}
