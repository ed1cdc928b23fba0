import { picture, type Drawing, type Pen } from './canvas.ts';
import { inset, type Box } from './layout.ts';
import { drawBackdrop, drawBanner, drawPanel, drawTag } from './panels.ts';
import { drawParagraph } from './text.ts';
import { COLOUR, PICTURE_WIDTH, TEXT_SIZE } from './theme.ts';

export interface Moment {
  /** "Round 4". */
  readonly when: string;
  readonly text: string;
}

export interface Poster {
  /** Who won, in a few words. */
  readonly title: string;
  readonly icon: string;
  readonly colour?: string;
  /** How, in a sentence. */
  readonly verdict: string;
  /** Paints the routes taken, or the like, and when each secret was dealt and revealed. */
  readonly scene: (pen: Pen, box: Box) => void;
  /** The three most important events, in the order of happening. */
  readonly moments: readonly Moment[];
}

const HEIGHT = 1300;
const MARGIN = 20;
const MOMENT_HEIGHT = 76;
const WHEN_WIDTH = 190;

/** The frame of every game's last picture. Its scene gets a box of about 1,160 by 800. */
export function poster({ title, icon, colour, verdict, scene, moments }: Poster): Drawing {
  const width = PICTURE_WIDTH - 2 * MARGIN;
  const listHeight = moments.length * MOMENT_HEIGHT + MARGIN;
  const list = { x: MARGIN, y: HEIGHT - MARGIN - listHeight, width, height: listHeight };
  return picture(PICTURE_WIDTH, HEIGHT, (pen) => {
    drawBackdrop(pen);
    drawBanner(pen, { x: MARGIN, y: MARGIN, width, height: 120 }, { title, icon, colour });
    const style = { face: 'bold', size: 40, colour: COLOUR.bone, anchor: 'middle' } as const;
    drawParagraph(
      pen,
      verdict,
      { x: 2 * MARGIN, y: 144, width: width - 2 * MARGIN, height: 84 },
      { ...style, align: 'center' },
    );
    scene(pen, { x: MARGIN, y: 232, width, height: list.y - 244 });
    if (moments.length > 0) drawPanel(pen, list);
    moments.forEach(({ when, text }, index) => {
      const line = inset(
        { ...list, y: list.y + MARGIN / 2 + index * MOMENT_HEIGHT, height: MOMENT_HEIGHT },
        MARGIN,
        0,
      );
      drawTag(pen, when, line.x, line.y + line.height / 2, {
        colour: COLOUR.amber,
        maxWidth: WHEN_WIDTH - 14,
      });
      const box = { ...line, x: line.x + WHEN_WIDTH, width: line.width - WHEN_WIDTH };
      drawParagraph(pen, text, box, { size: TEXT_SIZE.body, colour: COLOUR.bone, anchor: 'middle' });
    });
  });
}
