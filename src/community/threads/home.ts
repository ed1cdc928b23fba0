import type { Game } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { tidyName, type Caller, type MatchHandle } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import { requireServer } from '../settings/rights.ts';
import { openThread } from './open.ts';

/** Gives a member's new lobby a thread of its own in the home channel. `open` puts the lobby in it. */
export function openAtHome(
  services: Services,
  caller: Caller,
  game: Game,
  open: (channelId: string) => Promise<MatchHandle>,
): Promise<MatchHandle> {
  // One at a time, or a burst from someone near their limit would leave empty threads.
  return services.inTurn(`lobby:${caller.userId}`, async () => {
    await services.matches.requireRoomToOpen(caller, game);
    const channelId = await openThread(services, requireServer(caller), {
      key: `lobby:${caller.interactionId}`,
      name: (number) => message('thread-hosted', { game: game.name, number, host: tidyName(caller.name) }),
      opening: message('thread-opening', { game: game.name }),
      game,
    });
    if (channelId === undefined) throw new Refusal(message('home-refused'));
    const match = await open(channelId);
    // The reply links to the thread, so the lobby need not fail with this.
    await services.publisher
      .invite(channelId, caller.userId)
      .catch((err: unknown) =>
        services.log.warn({ err, channel: channelId }, 'A host could not be added to their thread'),
      );
    return match;
  });
}
