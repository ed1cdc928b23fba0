import type { Pen } from './canvas.ts';
import { drawIcon } from './icons.ts';
import { centreOf, column, pitch, type Box } from './layout.ts';
import { drawPanel } from './panels.ts';
import { drawText } from './text.ts';
import { fillDisc } from './texture.ts';
import { COLOUR, inkOn, TEXT_SIZE } from './theme.ts';

export interface Pips {
  readonly filled: number;
  readonly total: number;
  readonly colour: string;
  /** Such as hearts or bullets. Plain dots by default. */
  readonly icon?: string;
}

export interface Track {
  readonly labels: readonly string[];
  /** The index of the marked space. Those before it are shown as spent. */
  readonly at: number;
  readonly colour?: string;
}

/** So many out of so many, from the left of a box and as tall as it. They shrink to fit. */
export function drawPips(pen: Pen, { filled, total, colour, icon }: Pips, box: Box): void {
  const size = Math.min(box.height, box.width / Math.max(1, total));
  const step = pitch(box.width, total, size, size / 8);
  for (let index = 0; index < total; index++) {
    const spot = { x: box.x + size / 2 + index * step, y: centreOf(box).y, size };
    const ink = index < filled ? colour : COLOUR.smoke;
    if (icon) drawIcon(pen, icon, spot, { colour: ink });
    else fillDisc(pen, { ...spot, size: size * (index < filled ? 0.85 : 0.45) }, ink);
  }
}

/** A row of spaces with one marked. */
export function drawTrack(pen: Pen, { labels, at, colour = COLOUR.amber }: Track, box: Box): void {
  labels.forEach((label, index) => {
    const space = column(box, index, labels.length, 2);
    const { x, y } = centreOf(space);
    const ahead = index > at;
    drawPanel(pen, space, { colour: index === at ? colour : ahead ? COLOUR.slate : COLOUR.ink });
    drawText(pen, label, x, y, {
      face: 'display',
      align: 'center',
      size: Math.max(TEXT_SIZE.small, box.height * 0.55),
      maxWidth: space.width - 6,
      colour: index === at ? inkOn(colour) : ahead ? COLOUR.paper : COLOUR.smoke,
    });
  });
}

/** An icon and a figure, from `x` rightwards. Returns the width. */
export function drawStat(
  pen: Pen,
  icon: string,
  value: string | number,
  x: number,
  y: number,
  {
    size = TEXT_SIZE.heading,
    colour = COLOUR.bone,
  }: { readonly size?: number; readonly colour?: string } = {},
): number {
  drawIcon(pen, icon, { x: x + size / 2, y, size }, { colour });
  const lead = size * 1.15;
  return lead + drawText(pen, String(value), x + lead, y, { face: 'display', size: size * 0.9, colour });
}
