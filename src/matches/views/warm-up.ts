import { oneRunning } from '../../store/matches.ts';
import type { Services } from '../services.ts';
import { sightOfNow } from './board.ts';
import { matchFrom } from '../model/match.ts';

/** A game's first board takes ten times as long as its second, so after a start no player should wait for it. */
export async function warmUp(services: Services): Promise<void> {
  for (const { id } of services.games) {
    try {
      const row = await oneRunning(services.db, id);
      const sight = row && (await sightOfNow(services, matchFrom(row, services.games)));
      if (sight) await services.tasks.paint(sight.picture.order, { for: 'post' });
    } catch (error) {
      // Whatever is wrong will be reported when someone plays there.
      services.log.debug({ err: error, game: id }, 'A board could not be drawn ahead');
    }
  }
}
