import { oneRunning } from '../store/tables.ts';
import type { Services } from './hall.ts';
import { sightOfNow } from './sights.ts';
import { matchFrom } from './table.ts';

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
