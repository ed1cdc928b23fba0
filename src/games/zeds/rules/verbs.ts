import type { Verb } from '../../../engine/index.ts';
import { shortlist } from '../computer/shortlist.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { lastMoveWarning } from '../wording/danger.ts';
import { typingExamples, verbFigures } from '../wording/setting.ts';
import { PARAMETERS, textOf, type Action } from './actions/action.ts';
import { ACTIONS } from './actions/index.ts';
import { playOf } from './play.ts';
import { finish, repeat } from './shortcuts.ts';
import { synonyms } from './synonyms.ts';
import { inActionPhase, takeAction } from './turn/agenda.ts';
import { choose, pendingQuestion } from './turn/choose.ts';

function verbFor(pack: Pack, action: Action): Verb<State, View, Event> {
  const { name, parameters = [] } = action;
  return {
    name,
    title: message(`verb-${name}`),
    summary: message(`verb-${name}.summary`, verbFigures(pack)),
    parameters: parameters.map((kind) => ({
      name: PARAMETERS[kind],
      summary: message(`parameter-${kind}`, typingExamples(pack)),
    })),
    choices: ({ position }) => (inActionPhase(position) ? action.options(pack, position) : []),
    argsOf: (choice) => action.argsOf?.(choice) ?? [],
    offer(view, choice) {
      const offer = action.offer(pack, view.position, choice);
      const rank = shortlist(pack, view).indexOf(textOf(action, choice));
      return rank < 0 ? offer : { ...offer, rank };
    },
    risk: (view, choice) => lastMoveWarning(pack, view, textOf(action, choice)),
    apply: (state, _, choice, referee) => takeAction(pack, playOf(state, referee), action, choice),
    refuse: ({ position }, args) =>
      inActionPhase(position) ? action.refuse(pack, position, args) : pendingQuestion(pack, position),
  };
}

export function verbs(pack: Pack): readonly Verb<State, View, Event>[] {
  return [...ACTIONS.map((action) => verbFor(pack, action)), choose(pack), repeat(pack), finish(pack)].map(
    (verb) => ({ ...verb, synonyms: (view) => synonyms(pack, view) }),
  );
}
