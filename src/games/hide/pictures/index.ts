import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';

const cover = (): Drawing =>
  drawCover({
    title: 'Hide and Seek',
    tagline: 'Loot the town. Do not be the loudest.',
    icon: 'hidden',
    colour: COLOUR.amber,
    facts: ['1-6 players', 'Cards'],
  });

export const pictures: Pictures<View, Event> = { board: cover, panel: cover, hand: cover, cover };
