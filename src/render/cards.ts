import { paintArtwork } from './artwork.ts';
import { drawLayer, type Pen } from './canvas.ts';
import { paintIcon } from './icons.ts';
import { centreOf, column, inset, type Box } from './layout.ts';
import { drawParagraph, drawText, fitLine } from './text.ts';
import { clipped, fillPath, halftone, roughBox, roughDisc, strokePath, wear } from './texture.ts';
import { COLOUR, fade, inkOn, mix, TEXT_SIZE } from './theme.ts';

export interface CardFace {
  readonly icon: string;
  /** A pack's own art, by its hash, which takes the icon's place. */
  readonly picture?: string;
  /** The ink behind the art, which tells one kind of card from another. */
  readonly colour: string;
  readonly title?: string;
  /** The figure in the top corner. */
  readonly value?: string;
  /** Up to three, along the foot. */
  readonly stats?: readonly { readonly icon: string; readonly value: string }[];
  readonly text?: string;
  /** Greyed out: spent, or not playable now. */
  readonly dim?: boolean;
}

export interface CardBack {
  readonly icon: string;
  readonly colour: string;
  /** Such as how many cards the pile holds. */
  readonly label?: string;
}

/** A card leaves out what a phone could not show: its title below the first width, its text below the second. */
export const CARD_WIDTH = { titled: 150, full: 260 } as const;

/** A card of the usual proportions. Any other box will do as well. */
export function cardBox(x: number, y: number, width: number): Box {
  return { x, y, width, height: Math.round(width * 1.4) };
}

function paintStock(pen: Pen, box: Box, colour: string): Box {
  const stock = roughBox(inset(box, 1.5), 'stock', 1 + box.width / 120);
  fillPath(pen, stock, colour);
  strokePath(pen, stock, COLOUR.ink, 3);
  return inset(box, Math.max(6, box.width * 0.045));
}

function paintArt(pen: Pen, { icon, picture, colour, value }: CardFace, art: Box): void {
  const frame = roughBox(art, icon, 2);
  const { x, y } = centreOf(art);
  const roundel = Math.min(84, Math.max(48, art.width * 0.32));
  const size = Math.min(art.width, art.height) * 0.84;
  const ink = inkOn(colour);
  // The art steps aside from the corner figure as far as the frame allows.
  const aside = (room: number): number =>
    value === undefined ? 0 : Math.min(roundel / 3, (room - size) / 2 - 3);
  fillPath(pen, frame, colour);
  clipped(pen, frame, () => {
    if (picture && paintArtwork(pen, picture, art)) return;
    const shade = mix(colour, COLOUR.ink, 0.3);
    halftone(
      pen,
      art,
      shade,
      (across, down) => Math.hypot(across - 0.5, down - 0.4) * 2.2 - 0.55,
      art.width > 200 ? 12 : 9,
    );
    const outline = ink === COLOUR.ink ? mix(colour, COLOUR.bone, 0.55) : COLOUR.ink;
    paintIcon(
      pen,
      icon,
      { x: x + aside(art.width), y: y + aside(art.height), size },
      { colour: ink, outline },
    );
  });
  strokePath(pen, frame, COLOUR.ink, 3);
  if (value === undefined) return;
  const corner = { x: art.x + roundel / 2 - 3, y: art.y + roundel / 2 - 3, size: roundel };
  fillPath(pen, roughDisc(corner, 'value'), COLOUR.ink);
  drawText(pen, value, corner.x, corner.y, {
    face: 'display',
    align: 'center',
    size: roundel * 0.7,
    minSize: 22,
    maxWidth: roundel * 0.86,
  });
}

function paintStats(pen: Pen, stats: NonNullable<CardFace['stats']>, foot: Box): void {
  const size = foot.height * 0.8;
  const line = { face: 'display', size, colour: COLOUR.ink } as const;
  stats.forEach(({ icon, value }, index) => {
    const { x, y } = centreOf(column(foot, index, stats.length));
    const left = x - (size * 1.1 + fitLine(pen, value, line).width) / 2;
    paintIcon(pen, icon, { x: left + size / 2, y, size }, { colour: COLOUR.ink });
    drawText(pen, value, left + size * 1.1, y, line);
  });
}

function paintFace(pen: Pen, face: CardFace, box: Box): void {
  const inner = paintStock(pen, box, COLOUR.paper);
  const title = box.width >= CARD_WIDTH.titled ? face.title : undefined;
  const text = box.width >= CARD_WIDTH.full ? face.text : undefined;
  const stats = face.stats ?? [];
  const heading = {
    face: 'display',
    align: 'center',
    size: Math.max(TEXT_SIZE.small, Math.min(52, box.width * 0.15)),
    // Capitals in the display face are tall, and a long word reads better a little small than cut short.
    minSize: 26,
  } as const;
  const lines = title && fitLine(pen, title, { ...heading, maxWidth: inner.width - 8 }).tight ? 2 : 1;
  const titleHeight = title ? Math.max(heading.size * 1.4, lines * TEXT_SIZE.small * 1.2) : 0;
  const textHeight = text ? inner.height * 0.3 : 0;
  const footHeight = stats.length > 0 ? Math.max(38, Math.min(52, box.width * 0.17)) : 0;

  const art = { ...inner, height: inner.height - titleHeight - textHeight - footHeight };
  const band = { ...inner, y: art.y + art.height, height: titleHeight };
  wear(pen, inner, mix(COLOUR.paper, COLOUR.rust, 0.3), face.icon);
  paintArt(pen, face, art);
  if (title) {
    fillPath(pen, roughBox(inset(band, -1.5), title, 2), COLOUR.ink);
    drawParagraph(pen, title, inset(band, 4, 0), { ...heading, anchor: 'middle' });
  }
  if (text) {
    const area = { ...inner, y: band.y + titleHeight + 4, height: textHeight - 4 };
    drawParagraph(pen, text, area, { size: 34, colour: COLOUR.ink, align: 'center', anchor: 'middle' });
  }
  paintStats(pen, stats, { ...inner, y: inner.y + inner.height - footHeight + 3, height: footHeight });
}

export function drawCard(pen: Pen, { dim = false, ...face }: CardFace, box: Box): void {
  drawLayer(pen, `card:${JSON.stringify(face)}`, box, (inner, own) => paintFace(inner, face, own));
  if (dim)
    drawLayer(pen, 'dim', box, (inner, own) =>
      fillPath(inner, roughBox(own, 'dim', 1), fade(COLOUR.ink, 0.6)),
    );
}

export function drawCardBack(pen: Pen, { icon, colour, label }: CardBack, box: Box): void {
  drawLayer(pen, `back:${icon}:${colour}`, box, (inner, own) => {
    const field = paintStock(inner, own, mix(colour, COLOUR.ink, 0.25));
    const frame = roughBox(field, 'back', 2);
    fillPath(inner, frame, COLOUR.soot);
    clipped(inner, frame, () =>
      halftone(inner, field, mix(colour, COLOUR.ink, 0.6), (_, down) => Math.abs(down - 0.5) * 2.4 - 0.2, 9),
    );
    const size = Math.min(field.width, field.height) * 0.74;
    paintIcon(inner, icon, { ...centreOf(own), size }, { colour, outline: COLOUR.ink });
  });
  if (label === undefined) return;
  const { x, y } = centreOf(box);
  drawText(pen, label, x, y, {
    face: 'display',
    align: 'center',
    size: Math.max(TEXT_SIZE.small, box.width * 0.42),
    maxWidth: box.width - 12,
    outline: COLOUR.ink,
  });
}
