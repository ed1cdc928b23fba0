import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { cardLists } from './card-sheet.ts';
import { hand } from './hand.ts';
import { panel } from './panel.ts';
import { ending } from './poster.ts';

export function pictures(pack: Pack): Pictures<View, Event> {
  return {
    board: (input) => board(pack, input),
    panel: (input) => panel(pack, input),
    hand: (input) => hand(pack, input),
    ending: (input) => ending(pack, input),
    cards: () => cardLists(pack),
    cover: () =>
      drawCover({
        title: t('name'),
        tagline: t('picture-cover'),
        icon: 'hidden',
        colour: COLOUR.amber,
        facts: [t('picture-cover.players', { most: pack.maxPlayers }), t('picture-cover.kind')],
      }),
  };
}
