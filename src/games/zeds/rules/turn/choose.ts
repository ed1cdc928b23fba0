import type { Message, Verb } from '../../../../engine/index.ts';
import type { Event, Pick } from '../../events.ts';
import { message } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Position, State, Step } from '../../state.ts';
import type { View } from '../../view.ts';
import { typedList } from '../../wording/names.ts';
import { pickOffer } from '../../wording/questions.ts';
import { playOf, type Answer } from '../play.ts';
import { answersTo, carryOn } from './agenda.ts';

export interface Reply {
  readonly step: Step;
  readonly pick: Pick;
  readonly answer: Answer;
}

export function wordsFor(pick: Pick): string[] {
  switch (pick.kind) {
    case 'hero':
    case 'unit':
    case 'foe':
    case 'folk':
      return [pick.id];
    case 'road':
      return [pick.road];
    case 'space':
      return [pick.at];
    case 'split':
      return pick.shares.flatMap(({ id, hits }) => (hits > 0 ? [id, String(hits)] : []));
    case 'find':
      return ['supplies', String(pick.find.supplies), 'ammo', String(pick.find.ammo)];
    case 'option':
      return pick.id.split('-');
    case 'card':
      return [pick.play ? 'play' : 'keep'];
    case 'welcome':
      return [pick.equip ? 'arm' : 'shelter'];
  }
}

/** The answers to the question that the game rests on, if it rests on one. */
export function replies(pack: Pack, position: Position): Reply[] {
  const step = position.agenda.at(-1);
  if (!step) return [];
  return answersTo(pack, position, step).flatMap((answer) =>
    answer.pick ? [{ step, pick: answer.pick, answer }] : [],
  );
}

export function pendingQuestion(pack: Pack, position: Position): Message {
  const answers = typedList(
    replies(pack, position).map(({ pick }) => ['choose', ...wordsFor(pick)].join(' ')),
  );
  return message('refuse-question-first', { question: position.agenda.at(-1)?.kind ?? '', answers });
}

export function choose(pack: Pack): Verb<State, View, Event, Reply> {
  return {
    name: 'choose',
    title: message('verb-choose'),
    summary: message('verb-choose.summary'),
    parameters: [{ name: 'answer', summary: message('parameter-answer') }],
    choices: ({ position }) => replies(pack, position),
    argsOf: ({ pick }) => wordsFor(pick),
    offer: ({ position }, { step, pick }) => pickOffer(pack, position, step, pick),
    apply(state, _, { step, pick, answer }, referee) {
      const play = playOf(state, referee);
      state.position.agenda.pop();
      state.position.decided = true;
      referee.tell({ kind: 'chose', question: step.kind, pick });
      answer.act(play);
      carryOn(pack, play);
    },
    refuse: ({ position }) =>
      position.agenda.at(-1)?.kind === 'actions'
        ? message('refuse-no-question')
        : pendingQuestion(pack, position),
  };
}
