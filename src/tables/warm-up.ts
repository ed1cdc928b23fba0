import { oneRunning } from '../store/tables.ts';
import type { Hall } from './hall.ts';
import { sightOfNow } from './sights.ts';
import { tableFrom } from './table.ts';

/** A game's first board takes ten times as long as its second, so after a start no player should wait for it. */
export async function warmUp(hall: Hall): Promise<void> {
  for (const { id } of hall.games) {
    try {
      const row = await oneRunning(hall.db, id);
      const sight = row && (await sightOfNow(hall, tableFrom(row, hall.games)));
      if (sight) await hall.studio.paint(sight.picture.order, { for: 'post' });
    } catch (error) {
      // Whatever is wrong will be reported when someone plays there.
      hall.log.debug({ err: error, game: id }, 'A board could not be drawn ahead');
    }
  }
}
