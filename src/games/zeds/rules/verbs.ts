import type { Verb } from '../../../engine/index.ts';
import { shortlist } from '../computer/shortlist.ts';
import type { Event } from '../events.ts';
import type { State, Table } from '../state.ts';
import type { View } from '../view.ts';
import type { Order } from './actions.ts';
import { carryOn } from './agenda.ts';
import { choose, pendingQuestion } from './choose.ts';
import { ORDERS } from './orders.ts';
import { playOf } from './play.ts';

function takesOrders(table: Table): boolean {
  return table.agenda.at(-1)?.kind === 'actions';
}

function verbFor(order: Order): Verb<State, View, Event> {
  const { name, title, summary, parameters } = order;
  return {
    name,
    title,
    summary,
    parameters,
    choices: ({ table }) => (takesOrders(table) ? order.options(table) : []),
    argsOf: (choice) => order.argsOf(choice),
    offer(view, choice) {
      const rank = shortlist(view).indexOf([name, ...order.argsOf(choice)].join(' '));
      return { ...order.offer(view.table, choice), ...(rank >= 0 && { rank }) };
    },
    apply(state, _, choice, referee) {
      const play = playOf(state, referee);
      state.table.ordered = true;
      order.carryOut(play, choice);
      carryOn(play);
    },
    refuse: ({ table }, args) => (takesOrders(table) ? order.refuse(table, args) : pendingQuestion(table)),
  };
}

export const verbs: readonly Verb<State, View, Event>[] = [...ORDERS.map(verbFor), choose];
