import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { hand } from './hand.ts';
import { panel } from './panel.ts';
import { ending } from './poster.ts';

export const pictures: Pictures<View, Event> = {
  board,
  panel,
  hand,
  ending,
  cover: () =>
    drawCover({
      title: t('name'),
      tagline: t('picture-cover'),
      icon: 'hidden',
      colour: COLOUR.amber,
      facts: [t('picture-cover.players'), t('picture-cover.kind')],
    }),
};
