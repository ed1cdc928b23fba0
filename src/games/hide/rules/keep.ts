import { at, removeOne, type Verb } from '../../../engine/index.ts';
import type { ZombieId } from '../components/zombie-cards.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { zombieSynonyms } from '../wording/cards.ts';
import { keepOffer } from '../wording/turn/offers.ts';
import { notNow, typedMove } from './refusals.ts';
import { carryOn, questionFor } from './round.ts';

/** Two cards alike are still put to their owner, or the others would learn that they were alike. */
export const keep: Verb<State, View, Event, ZombieId> = {
  name: 'keep',
  title: message('keep'),
  summary: message('keep.summary'),
  parameters: [{ name: 'card', summary: message('keep.card') }],
  choices: (state, seat) =>
    questionFor(state.position, seat) === 'keep' ? [...new Set(at(state.secrets, seat).dealt)] : [],
  argsOf: (card) => [card],
  synonyms: zombieSynonyms,
  offer: (_, card) => keepOffer(card),
  apply(state, seat, card, referee) {
    const { dealt, laid } = at(state.secrets, seat);
    removeOne(dealt, card);
    laid.push(card);
    at(state.position.players, seat).stage = 'done';
    referee.tell({ kind: 'laid', seat });
    referee.final();
    carryOn(state, referee);
  },
  refuse(view) {
    const { seat, dealt } = seated(view);
    if (questionFor(view.position, seat) !== 'keep') return notNow(view);
    const or = [...new Set(dealt)].map((card) => typedMove('keep', [card]));
    return message('keep-card-not-held', { choices: { or } });
  },
};
