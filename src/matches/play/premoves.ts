import { change } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { plainNames } from '../model/names.ts';
import { requireSeat } from '../model/participants.ts';
import { carryOn } from '../outbox/posts.ts';
import { Refusal } from '../../language/refusal.ts';
import { stateOf } from '../model/saves.ts';
import type { Match } from '../model/match.ts';
import { requirePlaying } from '../model/guards.ts';

/** Replaces the caller's standing orders. */
export function giveOrders(
  services: Services,
  matchId: string,
  caller: Caller,
  ids: readonly string[],
): Promise<Match> {
  return change(services, matchId, (draft) => {
    const { match } = draft;
    const person = requireSeat(match, caller.userId);
    requirePlaying(match);
    person.orders = match.game.standingOrders.map(({ id }) => id).filter((id) => ids.includes(id));
    carryOn(draft);
    return match;
  });
}

/** Queues a plan for the caller's coming turns, or drops it. */
export function queuePlan(
  services: Services,
  matchId: string,
  caller: Caller,
  id: string | undefined,
): Promise<Match> {
  return change(services, matchId, (draft) => {
    const { match } = draft;
    const { game } = match;
    const person = requireSeat(match, caller.userId);
    requirePlaying(match);
    const queued = game.view(stateOf(match), person.seat);
    const plan = game.plans?.available(queued, plainNames(match)).find((known) => known.id === id);
    if (id !== undefined && !plan)
      throw new Refusal('That plan is no longer possible. Use `/play` to see the ones that are.');
    person.plan = plan ? { id: plan.id, queued, saveVersion: game.saves.version } : null;
    person.planStopped = null;
    carryOn(draft);
    return match;
  });
}
