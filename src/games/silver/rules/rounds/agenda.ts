import type { Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { State, Task } from '../../state.ts';
import { typedList } from '../../wording/names.ts';
import { callForCards } from '../combat/infection.ts';
import { currentPlayer, isInPlay } from '../figures.ts';
import { findHeir } from '../special.ts';
import type { Rule } from '../stamina.ts';
import { placeZombies } from '../zombies/placement.ts';
import { zombiesAct } from '../zombies/zombie-phase.ts';
import { dropLapsedTurns, fromOwnTurn, withinTurn } from './chat-pace.ts';
import { playEvent } from './city-events.ts';
import { isLastSurvivorsChance, turnLastSurvivor } from './last-survivor.ts';
import { tieOffer, type Answer } from './ties.ts';
import { beginRound, closeRound, closeTurn, nextTurn } from './turns.ts';
import { endingOf } from './victory.ts';

/** Says whether the task is done. */
function perform(pack: Pack, state: State, task: Task, answer: Answer, referee: Referee<Event>): boolean {
  switch (task.kind) {
    case 'place':
      return placeZombies(pack, state, task, answer, referee);
    case 'zombies-act':
      return zombiesAct(pack, state, task, answer, referee);
    case 'heir':
      return findHeir(pack, state.position, task.seat, answer, referee);
    case 'next-turn':
      nextTurn(pack, state, referee);
      return true;
    case 'event':
      playEvent(pack, state, referee);
      return true;
    case 'call-cards':
      callForCards(pack, state, referee);
      return true;
    case 'first-turn':
      beginRound(pack, state.position);
      return true;
  }
}

/** Does all that needs no player, until someone must act or the game is over. */
export function proceed(
  pack: Pack,
  state: State,
  referee: Referee<Event>,
  answer: Answer = { word: undefined },
): void {
  const { position, agenda } = state;
  if (position.players.length === 0) return;
  for (;;) {
    dropLapsedTurns(position);
    const [task] = agenda;
    // An escort's fate is settled before the game may end for want of exits.
    position.ending = task?.kind === 'heir' ? position.ending : endingOf(pack, position);
    if (position.ending) {
      if (turnLastSurvivor(pack, state, referee) && position.ending === 'no-exit')
        position.ending = 'nobody-left';
      agenda.length = 0;
      position.question = null;
      referee.tell({ kind: 'ended', ending: position.ending });
      referee.endTurn();
      return;
    }
    if (position.question) return;
    if (task) {
      if (perform(pack, state, task, answer, referee)) agenda.splice(agenda.indexOf(task), 1);
    } else if (position.chat ? position.chat.turns.length > 0 : isInPlay(currentPlayer(position))) {
      state.lastHadChance ||= isLastSurvivorsChance(position);
      return;
    } else if (position.chat) closeRound(pack, state);
    else closeTurn(pack, state);
  }
}

/** The rule as a seat plays it: within their own turn, after which the game does all that it can by itself. */
export function inPlay<Choice>(pack: Pack, rule: Rule<Choice>): Rule<Choice> {
  return {
    ...fromOwnTurn(rule),
    apply(state, seat, choice, referee) {
      withinTurn(state.position, seat, () => {
        rule.apply(state, seat, choice, referee);
      });
      proceed(pack, state, referee);
    },
  };
}

export function choose(pack: Pack): Rule<string> {
  return {
    name: 'choose',
    title: message('verb-choose'),
    summary: message('verb-choose.summary'),
    parameters: [{ name: 'option', summary: message('verb-choose.option') }],
    choices: ({ position: { question } }, seat) =>
      question?.kind === 'tie' && question.seat === seat ? question.options : [],
    argsOf: (word) => [word],
    offer: ({ position }, word, names) => tieOffer(pack, position, word, names),
    apply(state, _, word, referee) {
      state.position.question = null;
      proceed(pack, state, referee, { word });
    },
    refuse: ({ position: { question } }) =>
      question?.kind === 'tie'
        ? message('choose-not-an-option', { options: typedList(question.options) })
        : message('choose-no-tie'),
  };
}
