import type { PictureInput, Pictures } from '../../../engine/index.ts';
import {
  atWidth,
  COLOUR,
  drawCover,
  isolated,
  picture,
  PICTURE_WIDTH,
  type Drawing,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { drawHand, drawLineUp } from './cards.ts';
import { drawMap } from './map.ts';
import { drawFoot, drawHead, FOOT_HEIGHT, HEAD_HEIGHT } from './margins.ts';
import { MAP } from './terrain.ts';

/** At full size a mid-game board is too dense to encode within the size limit at the first try. */
const WIDEST = 1056;

function drawBoard(input: PictureInput<View, Event>): Drawing {
  const { position } = input.view;
  const height = HEAD_HEIGHT + MAP.height + FOOT_HEIGHT;
  return atWidth(WIDEST, () =>
    picture(PICTURE_WIDTH, height, (pen) => {
      drawHead(pen, position);
      isolated(pen, () => {
        pen.translate(0, HEAD_HEIGHT);
        drawMap(pen, input);
      });
      drawFoot(pen, position, HEAD_HEIGHT + MAP.height);
    }),
  );
}

const isChoosingHero = ({ position }: View): boolean => position.events.length === 0;

export const pictures: Pictures<View, Event> = {
  board: (input) => drawBoard({ ...input, moves: [] }),
  panel: (input) => (isChoosingHero(input.view) ? drawLineUp() : drawBoard(input)),
  hand: ({ view }) => (isChoosingHero(view) ? drawLineUp() : drawHand(view.position)),
  cover: () =>
    drawCover({
      title: t('game'),
      tagline: t('picture-cover'),
      icon: 'church',
      colour: COLOUR.amber,
      facts: [t('picture-cover.players'), t('picture-cover.sides')],
    }),
};
