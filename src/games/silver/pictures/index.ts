import type { PictureInput, Pictures, Scene } from '../../../engine/index.ts';
import { COLOUR, drawCover, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { subjectOf } from '../picture-subject.ts';
import type { View } from '../view.ts';
import { drawBoard } from './board.ts';
import { drawCast } from './cast.ts';
import { drawZoom } from './panel/panel.ts';
import { drawPoster } from './poster.ts';
import { drawCardCheck, drawFinds } from './panel/questions.ts';
import { drawSheet } from './sheet/sheet.ts';

function draw(scene: Scene, input: PictureInput<View, Event>): Drawing {
  const { view, names } = input;
  const subject = subjectOf(scene, view);
  switch (subject.kind) {
    case 'cast':
      return drawCast(view.position, names);
    case 'city':
      return drawBoard(input);
    case 'streets':
      return drawZoom(input, subject.player);
    case 'sheet':
      return drawSheet(view, subject.player, names[subject.player.seat] ?? '');
    case 'cards':
      return drawCardCheck(input, subject.player);
    case 'finds':
      return drawFinds(input, subject.player);
    case 'poster':
      return drawPoster(input, subject.hands);
  }
}

export const pictures: Pictures<View, Event> = {
  board: (input) => draw('board', input),
  panel: (input) => draw('panel', input),
  hand: (input) => draw('hand', input),
  ending: (input) => draw('ending', input),
  cover: () =>
    drawCover({
      title: t('game-name'),
      tagline: t('cover-tagline'),
      icon: 'helicopter',
      colour: COLOUR.steel,
      facts: [t('cover-players'), t('cover-secret')],
    }),
};
