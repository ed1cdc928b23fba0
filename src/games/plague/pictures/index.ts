import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { hand } from './hand.ts';
import { panel } from './panel.ts';

export const pictures: Pictures<View, Event> = {
  board,
  panel,
  hand,
  cover: () =>
    drawCover({
      title: 'Zombie Plague',
      tagline: 'Ransack the house and start the car. One of you is the horde.',
      icon: 'spooky-house',
      colour: COLOUR.bile,
      facts: ['2-6 players', 'Squares or hexes'],
    }),
};
