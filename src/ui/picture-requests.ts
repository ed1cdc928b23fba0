import { seatsOf, type Game, type PictureInput, type Scene } from '../engine/index.ts';
import { t } from '../language/index.ts';
import { seatNames, type BoardView, type GameView } from '../matches/index.ts';
import type { Illustration, Screen } from './screen.ts';
import { chatNames } from './text.ts';

type Marks = Partial<Pick<PictureInput<unknown, unknown>, 'events' | 'moves' | 'page'>>;

/** Nothing for a game that has no pictures. */
export function requestPicture(
  { match, view, seats }: GameView,
  scene: Scene,
  marks: Marks,
): Illustration | undefined {
  const { game } = match;
  const names = seatNames(match);
  const input = { view, events: [], names: seatsOf(seats).map(names), moves: [], ...marks };
  return (
    game.pictures && {
      task: { game: game.id, scene, input },
      caption: game.wording.caption(scene, view, names),
    }
  );
}

export function coverOf(game: Game): Illustration | undefined {
  const caption = t('cover-caption', { game: game.name, tagline: game.tagline });
  return game.pictures && { task: { game: game.id, scene: 'cover' }, caption };
}

export function textBoard({ match, view }: GameView): string {
  return match.game.wording.board(view, chatNames(match));
}

export function boardPicture(board: BoardView): Pick<Screen, 'picture' | 'withoutPicture'> {
  return {
    picture: requestPicture(board, board.over ? 'ending' : 'board', { events: board.events }),
    withoutPicture: () => textBoard(board),
  };
}
