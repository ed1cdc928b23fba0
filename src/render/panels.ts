import { drawAfresh, drawLayer, isolated, type Pen } from './canvas.ts';
import { drawIcon } from './icons.ts';
import { inset, type Box } from './layout.ts';
import { drawText, fitLine } from './text.ts';
import { clipped, fillPath, halftone, roughBox, splatter, strokePath, wear } from './texture.ts';
import { COLOUR, fade, inkOn, mix, TEXT_SIZE } from './theme.ts';

export interface PanelStyle {
  readonly colour?: string;
  /** An inked border, to single the panel out. */
  readonly edge?: string;
}

export interface Banner {
  readonly title: string;
  /** A few words at the right-hand end, such as "Round 3". */
  readonly note?: string;
  readonly icon?: string;
  readonly colour?: string;
}

export interface TagStyle {
  readonly colour?: string;
  readonly size?: number;
  readonly icon?: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly maxWidth?: number;
}

const TILE = { width: 1200, height: 800 };

/** The stained wall behind everything. One tile serves pictures of every size. */
export function drawBackdrop(pen: Pen, stain: string = COLOUR.gore): void {
  const zoom = pen.getTransform().a;
  for (let y = 0; y < Math.round(pen.canvas.height / zoom); y += TILE.height) {
    for (let x = 0; x < Math.round(pen.canvas.width / zoom); x += TILE.width) {
      drawLayer(pen, `backdrop:${stain}`, { x, y, ...TILE }, (inner, own) => {
        inner.fillStyle = COLOUR.ink;
        inner.fillRect(0, 0, own.width, own.height);
        halftone(inner, own, COLOUR.soot, (across) => Math.abs(across - 0.5) * 4 - 1, 16);
        const dried = mix(COLOUR.ink, stain, 0.4);
        splatter(inner, { x: 960, y: 260, size: 470 }, dried, 'high');
        splatter(inner, { x: 190, y: 610, size: 370 }, dried, 'low');
        wear(inner, own, COLOUR.slate, 'wall', 0.5);
      });
    }
  }
}

/** A torn slab to group things on. */
export function drawPanel(pen: Pen, box: Box, { colour = COLOUR.soot, edge }: PanelStyle = {}): void {
  drawLayer(pen, `panel:${colour}:${edge ?? ''}`, box, (inner, own) => {
    const slab = roughBox(inset(own, 2), 'panel', 3);
    fillPath(inner, slab, colour);
    wear(inner, inset(own, 6), mix(colour, inkOn(colour), 0.1), 'panel', 0.4);
    strokePath(inner, slab, edge ?? mix(colour, inkOn(colour), 0.14), edge ? 4 : 2);
  });
}

/** A picture's heading: a pulled strip of ink, about 100 px tall. */
export function drawBanner(pen: Pen, box: Box, { title, note, icon, colour = COLOUR.blood }: Banner): void {
  drawLayer(pen, `banner:${colour}`, box, (inner, own) => {
    const strip = roughBox(own, 'banner', 7);
    fillPath(inner, strip, colour);
    clipped(inner, strip, () => {
      halftone(inner, own, mix(colour, COLOUR.ink, 0.35), (across) => across * 2.2 - 0.8);
      wear(inner, own, fade(COLOUR.ink, 0.5), 'banner');
    });
  });
  const { height } = box;
  const [y, margin, ink] = [box.y + height / 2, height * 0.26, inkOn(colour)];
  const left = box.x + margin + (icon ? height * 0.86 : 0);
  let right = box.x + box.width - margin;
  if (icon)
    drawIcon(pen, icon, { x: box.x + margin + height * 0.35, y, size: height * 0.7 }, { colour: ink });
  if (note) {
    const size = Math.max(TEXT_SIZE.small, height * 0.38);
    right -=
      margin +
      drawTag(pen, note, right, y, { size, align: 'right', colour: COLOUR.ink, maxWidth: box.width / 2 });
  }
  drawText(pen, title, left, y, {
    face: 'display',
    size: height * 0.62,
    colour: ink,
    maxWidth: right - left,
  });
}

/** A word or two on a scrap of colour, one and a half times as tall as its text. Returns its width. */
export function drawTag(pen: Pen, text: string, x: number, y: number, style: TagStyle = {}): number {
  const { colour = COLOUR.paper, size = TEXT_SIZE.small, icon, align = 'left', maxWidth = Infinity } = style;
  const [margin, lead, ink] = [size * 0.35, icon ? size * 1.3 : 0, inkOn(colour)];
  const line = { face: 'bold', size, colour: ink, maxWidth: maxWidth - 2 * margin - lead } as const;
  const width = Math.ceil(fitLine(pen, text, line).width + 2 * margin + lead);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
  drawAfresh(pen, { x: left, y: y - size * 0.75, width, height: size * 1.5 }, (inner, own) =>
    fillPath(inner, roughBox(own, 'tag', 2), colour),
  );
  if (icon) drawIcon(pen, icon, { x: left + margin + size * 0.55, y, size: size * 1.1 }, { colour: ink });
  drawText(pen, text, left + margin + lead, y, line);
  return width;
}

/** A rubber-stamped verdict, such as BITTEN, centred on `x`, `y`. `tilt` is in degrees. */
export function drawStamp(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  style: { readonly colour?: string; readonly size?: number; readonly tilt?: number } = {},
): void {
  const { colour = COLOUR.flare, size = TEXT_SIZE.heading, tilt = -7 } = style;
  const line = { face: 'display', size, colour, align: 'center' } as const;
  const [width, height, angle] = [
    fitLine(pen, text, line).width + size * 0.9,
    size * 1.55,
    (tilt * Math.PI) / 180,
  ];
  const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
  const [wide, tall] = [width * cos + height * sin + 4, width * sin + height * cos + 4];
  const box = { x: x - wide / 2, y: y - tall / 2, width: wide, height: tall };
  drawLayer(pen, `stamp:${colour}:${size}:${tilt}:${text}`, box, (inner, own) =>
    isolated(inner, () => {
      inner.translate(own.width / 2, own.height / 2);
      inner.rotate(angle);
      const frame = { x: -width / 2, y: -height / 2, width, height };
      fillPath(inner, roughBox(frame, text, 2), fade(COLOUR.ink, 0.88));
      strokePath(inner, roughBox(inset(frame, size / 9), text, 2), colour, size / 12);
      drawText(inner, text, 0, 0, line);
      wear(inner, frame, COLOUR.ink, text, 4);
    }),
  );
}
