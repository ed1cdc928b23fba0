import type { Move } from '../../engine/index.ts';
import { message, Refusal, type Message } from '../../language/index.ts';
import { change } from '../model/change.ts';
import { requireLive } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { requireSeat } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';
import { continuePlay } from './posting.ts';

/** Replaces the caller's standing orders. */
export function setStandingOrders(request: MatchRequest, ids: readonly string[]): Promise<void> {
  return change(request, (draft) => {
    const { match } = draft;
    const person = requireSeat(match, request.caller.userId);
    requireLive(match);
    person.standingOrders = match.game.standingOrders.map(({ id }) => id).filter((id) => ids.includes(id));
    continuePlay(draft);
  });
}

/** Queues a plan for the caller's coming turns, or drops it. Says why it could not start as things stand. */
export function queuePlan(request: MatchRequest, id: string | undefined): Promise<Message | undefined> {
  return change(request, (draft) => {
    const { match } = draft;
    const { game } = match;
    const person = requireSeat(match, request.caller.userId);
    requireLive(match);
    const queued = game.view(stateOf(match), person.seat);
    const plan = game.plans?.available(queued).find((known) => known.id === id);
    if (id !== undefined && !plan) throw new Refusal(message('plan-not-possible'));
    person.plan = plan ? { id: plan.id, queued, saveVersion: game.saves.version } : null;
    person.planStopped = null;
    continuePlay(draft);
    return plan && game.plans?.obstacle?.(plan.id, queued);
  });
}

/** The move that a participant's standing order or plan makes now. A plan that stops is dropped. */
export function premove(
  { game }: Match,
  participant: Participant,
  view: unknown,
  moves: readonly Move[],
): string | undefined {
  const { wait, standingOrders, plan } = participant;
  const order = game.standingOrders.find(
    ({ id, question }) => question === wait?.question && standingOrders.includes(id),
  );
  if (order) return order.answer(view, moves).text;
  if (!plan || !game.plans || wait?.question !== game.plans.question) return undefined;
  const { saves } = game;
  const queued =
    plan.saveVersion === saves.version ? plan.queued : saves.upgradeView?.(plan.queued, plan.saveVersion);
  const next =
    queued === undefined
      ? { stop: message('plan-upgraded') }
      : game.plans.follow(plan.id, queued, view, moves);
  if ('text' in next) return next.text;
  participant.plan = null;
  const label =
    queued === undefined ? undefined : game.plans.available(queued).find(({ id }) => id === plan.id)?.label;
  const reason = next.stop;
  participant.planStopped = label
    ? message('plan-stopped', { plan: label, reason })
    : message('plan-stopped.unnamed', { reason });
  return undefined;
}
