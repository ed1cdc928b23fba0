import { change } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { plainNames } from './names.ts';
import { requireSeat } from './participants.ts';
import { carryOn } from './posts.ts';
import { Refusal } from './refusal.ts';
import { stateOf } from './saves.ts';
import type { Table } from './table.ts';
import { requirePlaying } from './stage.ts';

/** Replaces the caller's standing orders. */
export function giveOrders(
  hall: Hall,
  tableId: string,
  caller: Caller,
  ids: readonly string[],
): Promise<Table> {
  return change(hall, tableId, (draft) => {
    const { table } = draft;
    const person = requireSeat(table, caller.userId);
    requirePlaying(table);
    person.orders = table.game.orders.map(({ id }) => id).filter((id) => ids.includes(id));
    carryOn(draft);
    return table;
  });
}

/** Queues a plan for the caller's coming turns, or drops it. */
export function queuePlan(
  hall: Hall,
  tableId: string,
  caller: Caller,
  id: string | undefined,
): Promise<Table> {
  return change(hall, tableId, (draft) => {
    const { table } = draft;
    const { game } = table;
    const person = requireSeat(table, caller.userId);
    requirePlaying(table);
    const queued = game.view(stateOf(table), person.seat);
    const plan = game.plans?.available(queued, plainNames(table)).find((known) => known.id === id);
    if (id !== undefined && !plan)
      throw new Refusal('That plan is no longer possible. Use `/play` to see the ones that are.');
    person.plan = plan ? { id: plan.id, queued, saveVersion: game.saves.version } : null;
    person.planStopped = null;
    carryOn(draft);
    return table;
  });
}
