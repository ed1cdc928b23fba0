import type { Verb } from '../../../engine/index.ts';
import { shortlist } from '../computer/shortlist.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { withLastMoveWarning } from '../wording/danger.ts';
import { ABILITY_FIGURES } from '../wording/names.ts';
import { textOf, type Action } from './actions/action.ts';
import { ACTIONS } from './actions/index.ts';
import { playOf } from './play.ts';
import { finish, repeat } from './shortcuts.ts';
import { synonyms } from './synonyms.ts';
import { inActionPhase, takeAction } from './turn/agenda.ts';
import { choose, pendingQuestion } from './turn/choose.ts';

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
      const text = textOf(action, choice);
      const rank = shortlist(view).indexOf(text);
      return withLastMoveWarning(view, text, {
        ...action.offer(view.position, choice),
        ...(rank >= 0 && { rank }),
      });
    },
    apply: (state, _, choice, referee) => takeAction(playOf(state, referee), action, choice),
    refuse: ({ position }, args) =>
      inActionPhase(position) ? action.refuse(position, args) : pendingQuestion(position),
  };
}

export const verbs: readonly Verb<State, View, Event>[] = [
  ...ACTIONS.map(verbFor),
  choose,
  repeat,
  finish,
].map((verb) => ({ ...verb, synonyms }));
