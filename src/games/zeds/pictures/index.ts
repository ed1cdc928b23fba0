import type { Pictures } from '../../../engine/index.ts';
import { COLOUR, drawCover } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';

const cover: Pictures<View, Event>['cover'] = () =>
  drawCover({
    title: 'Dawn of the Zeds',
    tagline: 'Hold four roads until the Guard comes.',
    icon: 'church',
    colour: COLOUR.amber,
  });

export const pictures: Pictures<View, Event> = { board: cover, panel: cover, hand: cover, cover };
