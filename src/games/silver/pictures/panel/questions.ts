import { sumOf, type PictureInput } from '../../../../engine/index.ts';
import { COLOUR, drawText, inset, type Drawing } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Player } from '../../state.ts';
import type { View } from '../../view.ts';
import { drawItem, drawPack } from '../sheet/backpack.ts';
import { drawSecrets } from '../sheet/secrets.ts';
import { framed, STAGE } from './frame.ts';
import type { Pack } from '../../pack/index.ts';

const CELL = 132;
const HEADING = { face: 'display', size: 44 } as const;

export function drawCardCheck(
  pack: Pack,
  { view, names }: PictureInput<View, Event>,
  player: Player,
): Drawing {
  return framed(pack, view.position, player, names, (pen) => {
    // Several cards are drawn smaller, to lie side by side.
    drawSecrets(pack, pen, inset(STAGE, 24, view.cards.length > 3 ? 144 : 60), view.cards, null);
  });
}

/** The pack, and beside it what does not fit. */
export function drawFinds(
  pack: Pack,
  { view: { position }, names }: PictureInput<View, Event>,
  player: Player,
): Drawing {
  const found = position.question?.kind === 'pack' ? position.question.found : [];
  const [left, right, top] = [44, 640, STAGE.y + 110];
  return framed(pack, position, player, names, (pen) => {
    drawText(pen, t('picture-pack'), left - 10, top - 56, { ...HEADING, colour: COLOUR.ash });
    drawPack(pack, pen, player, left, top, CELL);
    drawText(pen, t('picture-finds'), right, top - 56, { ...HEADING, colour: COLOUR.amber, maxWidth: 540 });
    const rows = sumOf(found, (item) => pack.items.get(item).size.height);
    const cell = Math.min(CELL, Math.floor((STAGE.height - 130) / rows));
    let y = top;
    for (const item of found) {
      const { width, height } = pack.items.get(item).size;
      drawItem(pack, pen, item, { x: right, y, width: width * cell, height: height * cell }, cell);
      y += height * cell;
    }
  });
}
