import type { Game } from '../../engine/index.ts';
import type { Matches } from '../../matches/index.ts';
import { boardPicture } from '../../ui/picture-requests.ts';
import type { Sender } from './send.ts';

/** A game's first board takes ten times as long as its second, so after a start no player should wait for it. */
export async function warmUp(
  { tasks, log }: Sender,
  matches: Matches,
  games: readonly Game[],
): Promise<void> {
  for (const game of games) {
    try {
      const board = await matches.sampleBoard(game);
      const picture = board && boardPicture(board).picture;
      if (picture) await tasks.paint(picture.task, { for: 'post' });
    } catch (error) {
      // Whatever is wrong will be reported when someone plays there.
      log.debug({ err: error, game: game.id }, 'A board could not be drawn ahead');
    }
  }
}
