import { secureRandom } from '../../engine/random.ts';
import { playOf } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { packIdOf } from '../model/pinning.ts';
import type { PrivateId } from '../model/record.ts';
import { privateMatch } from '../private/find.ts';
import { openPrivate } from '../private/open.ts';
import { reviewFor } from './making.ts';
import { choiceIn } from './views.ts';

/** The match and the choice in its review that a practice game began from. */
export function sourceOf({ key }: PrivateId): { match: string; choice: string } {
  const [match = '', choice = ''] = key.split(' ');
  return { match, choice };
}

/**
 * Puts the caller in the seat that made a choice, with new dice and all that the seat could not know dealt afresh.
 * An unfinished try from the same choice is resumed.
 */
export async function tryFrom(
  { services, match, caller }: MatchRequest,
  choice: number,
): Promise<MatchRequest> {
  const { game } = match;
  const { seat, state: position } = choiceIn(await reviewFor(services, match), choice);
  game.audit.redeal(position, seat, secureRandom(services.newSeed()));
  const id = { purpose: 'practice', key: `${match.id} ${choice}` } as const;
  const earlier = await privateMatch(services, caller.userId, id);
  const { setup } = playOf(match);
  const afresh = earlier?.status === 'finished';
  return openPrivate(services, caller, { ...id, game, pack: packIdOf(match), setup, position, seat, afresh });
}
