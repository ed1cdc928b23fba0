import { Path2D } from '@napi-rs/canvas';
import { drawLayer, isolated, type Pen } from './canvas.ts';
import { paintIcon } from './icons.ts';
import { boxAround, centreOf, type Spot } from './layout.ts';
import { drawText } from './text.ts';
import { fillDisc, fillPath, roughBox, roughDisc, strokePath } from './texture.ts';
import { COLOUR, inkOn, mix, seatStyle, TEXT_SIZE, type SeatSymbol } from './theme.ts';

export interface Token {
  readonly colour: string;
  readonly icon?: string;
  /** One to three characters: the token's face without an icon, a corner mark with one. */
  readonly label?: string;
  readonly shape?: 'round' | 'square';
  /** A bright rim, to single the token out. */
  readonly ring?: string;
}

/** On a 100 px grid around 0, 0. */
const SYMBOLS: Record<SeatSymbol, string> = {
  circle: 'M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0Z',
  triangle: 'M0-50L46 32H-46Z',
  square: 'M-35-35H35V35H-35Z',
  diamond: 'M0-52L42 0L0 52L-42 0Z',
  star: 'M0-54L14-19L51-17L22 7L32 44L0 23L-32 44L-22 7L-51-17L-14-19Z',
  cross: 'M-15-45H15V-15H45V15H15V45H-15V15H-45V-15H-15Z',
};

function drawSprite(pen: Pen, key: string, spot: Spot, paint: (pen: Pen, own: Spot) => void): void {
  drawLayer(pen, key, boxAround(spot), (inner, own) => paint(inner, { ...centreOf(own), size: own.width }));
}

function paintBlank(pen: Pen, spot: Spot, { colour, shape, ring }: Token): void {
  const cut = (scale: number): Path2D => {
    const scaled = { ...spot, size: spot.size * scale };
    return shape === 'square' ? roughBox(boxAround(scaled), 'token', 1.5) : roughDisc(scaled, 'token');
  };
  fillPath(pen, cut(1), ring ?? COLOUR.ink);
  if (ring) fillPath(pen, cut(0.88), COLOUR.ink);
  fillPath(pen, cut(ring ? 0.82 : 0.92), colour);
  if (!ring) strokePath(pen, cut(0.88), mix(colour, COLOUR.bone, 0.35), spot.size / 32);
}

function paintLabel(pen: Pen, label: string, { x, y, size }: Spot, colour: string): void {
  drawText(pen, label, x, y, {
    face: 'display',
    align: 'center',
    colour,
    size: size * 0.62,
    minSize: size * 0.3,
    maxWidth: size * 0.72,
  });
}

/** A punched-out counter. */
export function drawToken(pen: Pen, token: Token, spot: Spot): void {
  drawSprite(pen, `token:${JSON.stringify(token)}`, spot, (inner, own) => {
    const { colour, icon, label } = token;
    paintBlank(inner, own, token);
    if (icon)
      paintIcon(
        inner,
        icon,
        { ...own, size: own.size * (token.ring ? 0.6 : 0.68) },
        { colour: inkOn(colour) },
      );
    if (label === undefined) return;
    const corner = { x: own.size * 0.75, y: own.size * 0.75, size: own.size * 0.5 };
    if (icon) fillDisc(inner, corner, COLOUR.ink);
    paintLabel(
      inner,
      label,
      icon ? { ...corner, size: corner.size * 1.15 } : own,
      icon ? COLOUR.bone : inkOn(colour),
    );
  });
}

/** A seat's bare symbol. */
export function paintSeatSymbol(pen: Pen, seat: number, { x, y, size }: Spot, colour: string): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    fillPath(pen, new Path2D(SYMBOLS[seatStyle(seat).symbol]), colour);
  });
}

/** A seat's colour and symbol. With an icon it is that seat's figure, and the symbol moves to a corner. */
export function drawSeatBadge(pen: Pen, seat: number, spot: Spot, icon?: string): void {
  const { colour } = seatStyle(seat);
  drawSprite(pen, `seat:${seat}:${icon ?? ''}`, spot, (inner, own) => {
    paintBlank(inner, own, { colour });
    let badge = own;
    if (icon) {
      paintIcon(inner, icon, { ...own, size: own.size * 0.68 }, { colour: inkOn(colour) });
      badge = { x: own.size * 0.79, y: own.size * 0.79, size: own.size * 0.42 };
      paintBlank(inner, badge, { colour });
    }
    paintSeatSymbol(inner, seat, { ...badge, size: badge.size * 0.6 }, inkOn(colour));
  });
}

/** A seat's badge and its player's name, from `x` rightwards. Returns the width. */
export function drawSeatName(
  pen: Pen,
  seat: number,
  name: string,
  x: number,
  y: number,
  style: { readonly maxWidth: number; readonly size?: number; readonly colour?: string },
): number {
  const { size = TEXT_SIZE.body, maxWidth, colour } = style;
  const lead = size * 1.65;
  drawSeatBadge(pen, seat, { x: x + size * 0.7, y, size: size * 1.4 });
  return lead + drawText(pen, name, x + lead, y, { face: 'bold', size, colour, maxWidth: maxWidth - lead });
}
