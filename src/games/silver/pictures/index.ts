import type { Pictures, Sitter } from '../../../engine/index.ts';
import { COLOUR, drawCover, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { isStanding, ownFigure } from '../rules/figures.ts';
import type { View } from '../view.ts';
import { drawBoard } from './board.ts';
import { drawCast } from './cast.ts';
import { drawZoom } from './panel.ts';
import { drawSheet } from './sheet.ts';

function board(sitter: Sitter<View, Event>): Drawing {
  const { position } = sitter.view;
  return position.players.length === 0 ? drawCast(position, sitter.names) : drawBoard(sitter);
}

function hand(sitter: Sitter<View, Event>): Drawing {
  const player = ownFigure(sitter.view);
  return player ? drawSheet(sitter.view, player, sitter.names[player.seat] ?? '', 'secrets') : board(sitter);
}

/** Whatever the seat's question is about: its cards, its pack or the streets around it. */
function panel(sitter: Sitter<View, Event>): Drawing {
  const { view, names } = sitter;
  const { question, ending } = view.position;
  const player = ownFigure(view);
  if (!player || ending) return board(sitter);
  if (question?.kind === 'show' && question.seats.includes(player.seat)) return hand(sitter);
  if (question?.kind === 'pack' && question.seat === player.seat) {
    return drawSheet(view, player, names[player.seat] ?? '', 'finds');
  }
  return isStanding(player) || sitter.moves.length > 0 ? drawZoom(sitter, player) : board(sitter);
}

export const pictures: Pictures<View, Event> = {
  board,
  panel,
  hand,
  cover: () =>
    drawCover({
      title: 'Escape from Silver City',
      tagline: 'The bombs are coming, and one of you may already be bitten.',
      icon: 'helicopter',
      colour: COLOUR.steel,
      facts: ['1-4 players', 'Hidden infection'],
    }),
};
