import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { cardLists } from './card-sheet.ts';
import { ending } from './ending.ts';
import { hand } from './hand.ts';
import { panel } from './panel/index.ts';
import type { Pack } from '../pack/index.ts';

export function pictures(pack: Pack): Pictures<View, Event> {
  return {
    board: (pictureInput) => board(pack, pictureInput),
    panel: (input) => panel(pack, input),
    hand: (pictureInput) => hand(pack, pictureInput),
    ending: (pictureInput) => ending(pack, pictureInput),
    cards: () => cardLists(pack),
    cover: () =>
      drawCover({
        title: t('name'),
        tagline: t('cover-tagline'),
        icon: 'spooky-house',
        colour: COLOUR.bile,
        facts: [t('cover-players'), t('cover-editions')],
      }),
  };
}
