import type { PictureInput } from '../../../engine/index.ts';
import {
  COLOUR,
  drawCard,
  drawText,
  picture,
  PICTURE_WIDTH,
  pitch,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { FindId } from '../pack/index.ts';
import { figuresOf } from '../rules/figures.ts';
import { hordesCards } from '../rules/pending.ts';
import type { View } from '../view.ts';
import { cardOf } from './cards.ts';
import { BANNER, drawHeading } from './heading.ts';
import { drawHordeEntry, drawHumanEntry, ROSTER_HEIGHT } from './roster.ts';
import type { Pack } from '../pack/index.ts';

const ROW = 226;
const CARD = { width: 170, height: 220 };
const TOP = BANNER.y + BANNER.height + 14;
const CARDS_FROM = 414;

function entryBox(index: number): Box {
  return { x: BANNER.x, y: TOP + index * ROW + 35, width: 380, height: ROSTER_HEIGHT };
}

function drawCards(pack: Pack, pen: Pen, view: View, finds: readonly FindId[], index: number): void {
  const y = TOP + index * ROW;
  if (finds.length === 0)
    drawText(pen, t('label-no-cards'), CARDS_FROM + 20, y + CARD.height / 2, { colour: COLOUR.ash });
  const step = pitch(PICTURE_WIDTH - CARDS_FROM - BANNER.x, finds.length, CARD.width, 8);
  finds.forEach((find, place) =>
    drawCard(pen, cardOf(pack, view, find), { ...CARD, x: CARDS_FROM + place * step, y }),
  );
}

export function hand(pack: Pack, { view, names }: PictureInput<View, Event>): Drawing {
  const mine = figuresOf(view, view.viewer);
  return picture(PICTURE_WIDTH, TOP + Math.max(1, mine.length) * ROW + 8, (pen) => {
    drawHeading(pack, pen, view, t(mine.length > 0 ? 'banner-hand' : 'banner-horde'));
    mine.forEach((human, index) => {
      drawHumanEntry(pack, pen, entryBox(index), view, human, names[human.seat] ?? '');
      drawCards(pack, pen, view, human.items, index);
    });
    if (mine.length > 0) return;
    drawHordeEntry(pack, pen, entryBox(0), view, names[view.zombieSeat] ?? '');
    drawCards(pack, pen, view, hordesCards(pack, view), 0);
  });
}
