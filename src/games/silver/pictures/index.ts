import type { PictureInput, Pictures, Scene } from '../../../engine/index.ts';
import { COLOUR, drawCover, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { packOn } from '../maps/built-city.ts';
import { subjectOf } from '../picture-subject.ts';
import type { View } from '../view.ts';
import { drawBoard } from './board.ts';
import { cardLists } from './card-sheet.ts';
import { drawCast } from './cast.ts';
import { drawZoom } from './panel/panel.ts';
import { drawPoster } from './poster.ts';
import { drawCardCheck, drawFinds } from './panel/questions.ts';
import { drawSheet } from './sheet/sheet.ts';
import type { Pack } from '../pack/index.ts';

function draw(drawn: Pack, scene: Scene, input: PictureInput<View, Event>): Drawing {
  const { view, names } = input;
  const pack = packOn(drawn, view.position.map);
  const subject = subjectOf(scene, view);
  switch (subject.kind) {
    case 'cast':
      return drawCast(pack, view.position, names);
    case 'city':
      return drawBoard(pack, input);
    case 'streets':
      return drawZoom(pack, input, subject.player);
    case 'sheet':
      return drawSheet(pack, view, subject.player, names[subject.player.seat] ?? '');
    case 'cards':
      return drawCardCheck(pack, input, subject.player);
    case 'finds':
      return drawFinds(pack, input, subject.player);
    case 'poster':
      return drawPoster(pack, input, subject.hands);
  }
}

export function pictures(pack: Pack): Pictures<View, Event> {
  return {
    board: (input) => draw(pack, 'board', input),
    panel: (input) => draw(pack, 'panel', input),
    hand: (input) => draw(pack, 'hand', input),
    ending: (input) => draw(pack, 'ending', input),
    showsBoard: (view) => subjectOf('board', view).kind !== 'cast',
    cards: () => cardLists(pack),
    cover: () =>
      drawCover({
        title: t('game-name'),
        tagline: t('cover-tagline'),
        icon: 'helicopter',
        colour: COLOUR.steel,
        facts: [t('cover-players'), t('cover-secret')],
      }),
  };
}
