import type { Verb } from '../../../engine/index.ts';
import { shortlist } from '../computer/shortlist.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Position, State } from '../state.ts';
import type { View } from '../view.ts';
import { ABILITY_FIGURES } from '../wording/names.ts';
import { textOf, type Action } from './actions/action.ts';
import { ACTIONS } from './actions/index.ts';
import { playOf } from './play.ts';
import { carryOn } from './turn/agenda.ts';
import { choose, pendingQuestion } from './turn/choose.ts';

function inActionPhase(position: Position): boolean {
  return position.agenda.at(-1)?.kind === 'actions';
}

function verbFor(action: Action): Verb<State, View, Event> {
  const { name, parameters = [] } = action;
  return {
    name,
    title: message(`verb-${name}`),
    summary: message(`verb-${name}.summary`, ABILITY_FIGURES),
    parameters,
    choices: ({ position }) => (inActionPhase(position) ? action.options(position) : []),
    argsOf: (choice) => action.argsOf?.(choice) ?? [],
    offer(view, choice) {
      const rank = shortlist(view).indexOf(textOf(action, choice));
      return { ...action.offer(view.position, choice), ...(rank >= 0 && { rank }) };
    },
    apply(state, _, choice, referee) {
      const play = playOf(state, referee);
      state.position.decided = true;
      action.carryOut(play, choice);
      carryOn(play);
    },
    refuse: ({ position }, args) =>
      inActionPhase(position) ? action.refuse(position, args) : pendingQuestion(position),
  };
}

export const verbs: readonly Verb<State, View, Event>[] = [...ACTIONS.map(verbFor), choose];
