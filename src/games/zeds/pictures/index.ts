import type { PictureInput, Pictures } from '../../../engine/index.ts';
import {
  COLOUR,
  drawCover,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { currentEvent } from '../rules/pieces.ts';
import { isChoosingHero } from '../rules/setup.ts';
import type { View } from '../view.ts';
import { inForce } from '../wording/panel.ts';
import { cardAtStake } from '../wording/questions.ts';
import { roadCount } from '../wording/setting.ts';
import { cardLists } from './card-sheet.ts';
import { drawHand, drawLineUp } from './cards.ts';
import { drawEnding } from './ending.ts';
import { drawEvent, drawGoal, drawNote, drawStocks } from './head.ts';
import { drawLanes } from './lanes.ts';

type Input = PictureInput<View, Event>;

const BOARD_HEIGHT = 1000;
const MARGIN = 6;
/** About as many characters as fit a line of a note. */
const NOTE_LINE = 75;

interface Strip {
  readonly height: number;
  draw(pen: Pen, box: Box): void;
}

/** The goal and the stocks, then any strip of the scene's own, and the lanes in the room that is left. */
function drawTown(pack: Pack, input: Input, height: number, own: Strip | undefined): Drawing {
  const { position } = input.view;
  const strips: Strip[] = [
    { height: 54, draw: (pen, box) => drawGoal(pack, pen, position, box) },
    { height: 42, draw: (pen, box) => drawStocks(pen, position, box) },
    ...(own ? [own] : []),
  ];
  return picture(PICTURE_WIDTH, height, (pen) => {
    const across = { x: MARGIN, width: PICTURE_WIDTH - 2 * MARGIN };
    let y = MARGIN;
    for (const strip of strips) {
      strip.draw(pen, { ...across, y, height: strip.height });
      y += strip.height + MARGIN;
    }
    drawLanes(pack, pen, input, { ...across, y, height: height - y - MARGIN });
  });
}

function drawBoard(pack: Pack, input: Input): Drawing {
  const card = currentEvent(pack, input.view.position);
  const event: Strip | undefined = card && {
    height: 176,
    draw: (pen, box) => drawEvent(pack, pen, card, box),
  };
  return drawTown(pack, { ...input, moves: [] }, BOARD_HEIGHT, event);
}

function drawQuestion(pack: Pack, input: Input): Drawing {
  const { position } = input.view;
  const text = cardAtStake(pack, position.agenda.at(-1)) || inForce(position);
  const note: Strip | undefined = text
    ? { height: text.length > NOTE_LINE ? 88 : 46, draw: (pen, box) => drawNote(pen, text, box) }
    : undefined;
  return drawTown(pack, input, PANEL_HEIGHT, note);
}

export function pictures(pack: Pack): Pictures<View, Event> {
  return {
    board: (input) => drawBoard(pack, input),
    panel: (input) =>
      isChoosingHero(input.view.position) ? drawLineUp(pack, input.view.position) : drawQuestion(pack, input),
    hand: ({ view }) =>
      isChoosingHero(view.position) ? drawLineUp(pack, view.position) : drawHand(pack, view.position),
    ending: (input) => drawEnding(pack, input),
    cards: () => cardLists(pack),
    cover: () =>
      drawCover({
        title: t('game'),
        tagline: t('picture-cover', { roads: roadCount(pack, '.opening') }),
        icon: 'church',
        colour: COLOUR.amber,
        facts: [t('picture-cover.players'), t('picture-cover.sides')],
      }),
  };
}
