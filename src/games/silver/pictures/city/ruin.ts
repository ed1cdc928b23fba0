import type { Camera } from '../../../../render/board/index.ts';
import { centreOf, COLOUR, drawIcon, drawStamp, fade, type Pen } from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';

/** The city under the bombs. */
export function drawRuin(pen: Pen, { frame }: Camera): void {
  const { x, y } = centreOf(frame);
  pen.fillStyle = fade(COLOUR.gore, 0.55);
  pen.fillRect(frame.x, frame.y, frame.width, frame.height);
  drawIcon(pen, 'mushroom-cloud', { x, y: y - 60, size: 520 }, { colour: COLOUR.amber, outline: COLOUR.ink });
  drawStamp(pen, t('picture-bombs'), x, y + 280, { size: 96 });
}
