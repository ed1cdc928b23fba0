import { picture, type Drawing, type Pen } from './canvas.ts';
import { paintIcon } from './icons.ts';
import { inset } from './layout.ts';
import { drawBackdrop, drawTag } from './panels.ts';
import { drawParagraph } from './text.ts';
import {
  clipped,
  fillPath,
  grain,
  halftone,
  roughBox,
  roughDisc,
  splatter,
  strokePath,
  wear,
} from './texture.ts';
import { COLOUR, fade, mix, PICTURE_WIDTH, TEXT_SIZE } from './theme.ts';

export interface Cover {
  readonly title: string;
  readonly tagline: string;
  /** The silhouette against the moon. */
  readonly icon: string;
  /** The moon's ink: a light one, which is the game's own. */
  readonly colour: string;
  /** Short facts, such as "1-6 players". */
  readonly facts?: readonly string[];
}

const SHEET = { x: 0, y: 0, width: PICTURE_WIDTH, height: 600 };
const MOON = { x: 900, y: 290, size: 500 };

function paintMoon(pen: Pen, { icon, colour, title }: Cover): void {
  const moon = roughDisc(MOON, title, 6);
  splatter(pen, { x: 760, y: 170, size: 560 }, COLOUR.gore, title);
  fillPath(pen, moon, colour);
  clipped(pen, moon, () => {
    halftone(
      pen,
      { x: 650, y: 40, width: 500, height: 500 },
      mix(colour, COLOUR.ink, 0.4),
      (across, down) => across * 0.5 + down - 0.5,
      16,
    );
  });
  paintIcon(
    pen,
    icon,
    { ...MOON, y: MOON.y - 10, size: 350 },
    { colour: COLOUR.ink, outline: mix(colour, COLOUR.bone, 0.5) },
  );
}

function paintHorde(pen: Pen, seed: string): void {
  const next = grain(seed);
  for (let x = 690; x < 1130; x += 95 + 20 * next()) {
    const size = 120 + 40 * next();
    paintIcon(
      pen,
      'raise-zombie',
      { x, y: 580 - size * 0.42, size },
      { colour: COLOUR.blood, outline: COLOUR.ink },
    );
  }
  fillPath(pen, roughBox({ x: -20, y: 562, width: SHEET.width + 40, height: 80 }, seed, 14), COLOUR.ink);
}

/** A game's poster for the chooser. All games share the layout. */
export function drawCover(cover: Cover): Drawing {
  return picture(SHEET.width, SHEET.height, (pen) => {
    drawBackdrop(pen);
    paintMoon(pen, cover);
    paintHorde(pen, cover.title);
    const heading = { x: 56, y: 50, width: 570, height: 300 };
    const title = { face: 'display', size: 136, anchor: 'middle' } as const;
    drawParagraph(
      pen,
      cover.title,
      { ...heading, x: heading.x + 6, y: heading.y + 6 },
      { ...title, colour: COLOUR.blood },
    );
    drawParagraph(pen, cover.title, heading, title);
    wear(pen, heading, fade(COLOUR.ink, 0.8), cover.title, 2);
    drawParagraph(
      pen,
      cover.tagline,
      { ...heading, y: 362, height: 110 },
      { size: 42, colour: COLOUR.paper },
    );
    let x = heading.x;
    for (const fact of cover.facts ?? []) {
      x += 14 + drawTag(pen, fact, x, 515, { colour: cover.colour, size: TEXT_SIZE.body });
    }
    strokePath(pen, roughBox(inset(SHEET, 14), 'frame', 3), COLOUR.paper, 4);
  });
}
