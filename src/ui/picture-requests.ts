import type { Game, PictureInput, Scene } from '../engine/index.ts';
import { t } from '../language/index.ts';
import type { BoardView, GameView } from '../matches/index.ts';
import type { Illustration, Screen } from './screen.ts';
import { namesIn } from './text.ts';
import { gameTask } from '../workers/tasks.ts';

type Marks = Partial<Pick<PictureInput<unknown, unknown>, 'events' | 'moves' | 'page'>>;

/** Nothing for a game that has no pictures. */
export function requestPicture(
  { match, view, names }: GameView,
  scene: Scene,
  marks: Marks,
): Illustration | undefined {
  const { game } = match;
  const input = { view, events: [], names, moves: [], ...marks };
  return (
    game.pictures && {
      task: { ...gameTask(game), scene, input },
      caption: game.wording.caption(scene, view, (seat) => names[seat] ?? ''),
    }
  );
}

export function coverOf(game: Game): Illustration | undefined {
  const caption = t('cover-caption', { game: game.name, tagline: game.tagline });
  return game.pictures && { task: { ...gameTask(game), scene: 'cover' }, caption };
}

export function textBoard(seen: GameView): string {
  return seen.match.game.wording.board(seen.view, namesIn(seen));
}

export function boardPicture(board: BoardView): Pick<Screen, 'picture' | 'withoutPicture'> {
  return {
    picture: requestPicture(board, board.over ? 'ending' : 'board', { events: board.events }),
    withoutPicture: () => textBoard(board),
  };
}
