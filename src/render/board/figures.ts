import { Path2D } from '@napi-rs/canvas';
import type { Cell } from '../../grid/index.ts';
import { drawLayer, isolated, type Pen } from '../canvas.ts';
import { paintIcon } from '../icons.ts';
import { boxAround, type Spot } from '../layout.ts';
import { drawText } from '../text.ts';
import { fillDisc, fillPath, roughDisc, splatter, strokePath } from '../texture.ts';
import { COLOUR, fade, inkOn, mix, seatStyle } from '../theme.ts';
import { drawSeatBadge, drawToken, paintSeatSymbol } from '../tokens.ts';
import { CLOSE_UP, inView, isCloseUp, spotOf, type Camera } from './camera.ts';

export interface Figure {
  readonly seat: number;
  /** Shown when there is room. Far off, the seat's symbol says more. */
  readonly icon?: string;
  /** Pips around the rim. */
  readonly health?: { readonly left: number; readonly total: number };
  /** `down` is greyed and struck out; `undead` is a zombie that wears its seat's badge. */
  readonly state?: 'down' | 'undead';
  /** A glow for the figure whose turn it is. */
  readonly active?: boolean;
  /** A character or two, to tell one seat's figures apart. */
  readonly label?: string;
}

/** One of many, known by its number. */
export interface Zombie {
  /** A character or two. */
  readonly label: string;
  /** A red rim, for one that has just come or is about to bite. */
  readonly alert?: boolean;
  /** Filled in red, for one that a control names. */
  readonly named?: boolean;
  /** How many cells wide it is, where it has room to be larger than usual. */
  readonly width?: number;
}

const TURN = 2 * Math.PI;
/** A face holds up at sizes where the icon of a whole zombie is only a scribble. */
const FACE = {
  hollows:
    'M-33-19L-6-11Q-4 5-18 5Q-35 3-33-19ZM4-12L30-25Q37-2 20 1Q5 2 4-12ZM-2 1L4 12H-7Z' +
    'M-27 17l7 2l3 7l4-7h5l3 8l4-8l6-1l3 6l4-8l6-1Q18 38-4 39Q-24 38-27 17Z',
  eyes: 'M-25-30L-4-24Q-6-15-15-16Q-26-18-25-30ZM4-24L24-32Q27-18 15-16Q6-15 4-24Z',
  scar: 'M-16-41L2-26M-14-32l7-8M-7-26l7-8',
};

/** `paint` works around 0, 0 on a piece 100 wide, in a layer `room` times as wide. */
function drawPiece(pen: Pen, key: string, spot: Spot, paint: (pen: Pen) => void, room = 1.6): void {
  drawLayer(pen, key, boxAround({ ...spot, size: 2 * Math.round((spot.size * room) / 2) }), (inner, own) => {
    inner.translate(own.width / 2, own.height / 2);
    inner.scale(spot.size / 100, spot.size / 100);
    paint(inner);
  });
}

function disc(size: number, x = 0, y = 0): Spot {
  return { x, y, size };
}

function paintHealth(pen: Pen, { left, total }: NonNullable<Figure['health']>): void {
  const gap = total > 1 ? 0.09 : 0;
  pen.lineWidth = 9;
  for (let pip = 0; pip < total; pip++) {
    const start = (pip / total - 0.25) * TURN;
    pen.strokeStyle = pip < left ? COLOUR.bone : COLOUR.blood;
    pen.beginPath();
    pen.arc(0, 0, 42.5, start + gap, start + TURN / total - gap);
    pen.stroke();
  }
}

function paintZombieFace(pen: Pen, scale: number): void {
  isolated(pen, () => {
    pen.scale(scale, scale);
    fillPath(pen, new Path2D(FACE.hollows), COLOUR.ink);
    strokePath(pen, new Path2D(FACE.scar), COLOUR.ink, 3);
    fillDisc(pen, disc(7, -17, -5), COLOUR.bone);
    fillDisc(pen, disc(7, 19, -9), COLOUR.bone);
  });
}

function paintCorner(pen: Pen, label: string, x: number, y: number): void {
  fillDisc(pen, disc(52, x, y), COLOUR.ink);
  drawText(pen, label, x, y, { face: 'display', align: 'center', size: 40, minSize: 24, maxWidth: 44 });
}

function paintGlow(pen: Pen): void {
  for (const size of [150, 134, 118]) fillDisc(pen, disc(size), fade(COLOUR.bone, 0.2));
}

function paintFigure(pen: Pen, { seat, icon, health, state, label }: Figure, close: boolean): void {
  const own = seatStyle(seat).colour;
  const colour = state === 'undead' ? COLOUR.bile : state === 'down' ? mix(own, COLOUR.slate, 0.6) : own;
  const face = close ? icon : undefined;
  fillDisc(pen, disc(104, 3, 6), fade(COLOUR.ink, 0.5));
  fillDisc(pen, disc(102), COLOUR.ink);
  paintHealth(pen, health ?? { left: 1, total: 1 });
  fillDisc(pen, disc(70), colour);
  if (state === 'undead') paintZombieFace(pen, 0.76);
  else if (face) paintIcon(pen, face, disc(56), { colour: inkOn(colour) });
  else paintSeatSymbol(pen, seat, disc(46), inkOn(colour));
  if (state === 'down') {
    isolated(pen, () => {
      pen.rotate(-0.7);
      pen.fillStyle = COLOUR.flare;
      pen.fillRect(-46, -5, 92, 10);
    });
  }
  if (face !== undefined || state === 'undead') {
    const badge = disc(close ? 40 : 54, 34, 34);
    fillDisc(pen, { ...badge, size: badge.size + 8 }, COLOUR.ink);
    fillDisc(pen, badge, own);
    paintSeatSymbol(pen, seat, { ...badge, size: badge.size * 0.68 }, inkOn(own));
  }
  if (label !== undefined) paintCorner(pen, label, -36, -36);
}

/** A figure anywhere, such as in a list of players or in a car. */
export function drawFigure(pen: Pen, spot: Spot, figure: Figure): void {
  const close = spot.size > CLOSE_UP * 1.2;
  const { active = false, ...look } = figure;
  if (active) drawGlow(pen, spot);
  drawPiece(pen, `figure:${JSON.stringify(look)}`, spot, (inner) => paintFigure(inner, look, close), 1.34);
}

/** An active figure's glow by itself, to go under its neighbours. */
export function drawGlow(pen: Pen, spot: Spot): void {
  drawPiece(pen, 'glow', spot, paintGlow);
}

/** Far off, a figure is larger than its cell, so that it is the first thing seen, but spares its neighbours. */
export function figureSpot(camera: Camera, cell: Cell, crowded = false): Spot {
  return spotOf(camera, cell, isCloseUp(camera) ? 1.08 : crowded ? 1.2 : 1.4);
}

/** A small badge at a figure's shoulder: someone carried (a seat) or something held (an icon). */
export function drawBurden(pen: Pen, camera: Camera, cell: Cell, burden: number | string): void {
  const { x, y, size } = spotOf(camera, cell);
  const spot = disc(Math.max(30, size * 0.5), x + size * 0.46, y - size * 0.46);
  if (typeof burden === 'number') drawSeatBadge(pen, burden, spot);
  else drawToken(pen, { colour: COLOUR.amber, icon: burden }, spot);
}

/** Dark, so that the living are the bright pieces in a crowd, and with its number where no neighbour reaches. */
export function drawZombie(
  pen: Pen,
  camera: Camera,
  cell: Cell,
  { label, alert = false, named = false, width }: Zombie,
): void {
  if (!inView(camera, cell, 1)) return;
  const close = isCloseUp(camera);
  const spot = spotOf(camera, cell, width ?? (close ? 0.9 : 1));
  drawPiece(
    pen,
    `horde:${label}:${alert && !named}:${named}:${close}`,
    spot,
    (inner) => {
      const body = roughDisc(disc(92), 'zombie', 10);
      const ink = named ? COLOUR.ink : mix(COLOUR.bile, COLOUR.bone, 0.65);
      strokePath(inner, body, COLOUR.ink, 16);
      fillPath(inner, body, named ? COLOUR.flare : mix(COLOUR.moss, COLOUR.ink, 0.2));
      strokePath(inner, body, alert || named ? COLOUR.flare : mix(COLOUR.bile, COLOUR.moss, 0.3), 7);
      if (close) fillPath(inner, new Path2D(FACE.eyes), ink);
      drawText(inner, label, 0, close ? 13 : 0, {
        face: 'bold',
        align: 'center',
        size: close ? 60 : 70,
        colour: ink,
      });
    },
    1.2,
  );
}

/** A body in its blood. With a seat, it is that player's. */
export function drawCorpse(pen: Pen, camera: Camera, cell: Cell, seat?: number): void {
  if (!inView(camera, cell, 1)) return;
  drawPiece(pen, `corpse:${seat ?? ''}`, spotOf(camera, cell), (inner) => {
    splatter(inner, disc(158), COLOUR.blood, 'corpse');
    paintIcon(inner, 'skull-crossed-bones', disc(76), { outline: COLOUR.ink });
    if (seat !== undefined) drawSeatBadge(inner, seat, disc(48, 34, 34));
  });
}

/** Where a blow landed: red for the living, green where a zombie fell. It goes under the pieces. */
export function drawSplash(pen: Pen, camera: Camera, cell: Cell, colour: string = COLOUR.blood): void {
  if (!inView(camera, cell, 2)) return;
  drawPiece(pen, `splash:${colour}`, spotOf(camera, cell, 1.5), (inner) =>
    splatter(inner, disc(158), colour, 'splash'),
  );
}
