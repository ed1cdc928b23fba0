import { at, removeOne, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack, ZombieId } from '../pack/index.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { exampleKeep, zombieSynonyms } from '../wording/cards.ts';
import { keepOffer } from '../wording/turn/offers.ts';
import { notNow, typedMove } from './refusals.ts';
import { carryOn, questionFor } from './round.ts';

/** Two cards alike are still put to their owner, or the others would learn that they were alike. */
export function keep(pack: Pack): Verb<State, View, Event, ZombieId> {
  return {
    name: 'keep',
    title: message('keep'),
    summary: message('keep.summary'),
    parameters: [{ name: 'card', summary: message('keep.card', { example: exampleKeep(pack) }) }],
    choices: (state, seat) =>
      questionFor(state.position, seat) === 'keep' ? [...new Set(at(state.secrets, seat).dealt)] : [],
    argsOf: (card) => [card],
    synonyms: () => zombieSynonyms(pack),
    offer: (_, card) => keepOffer(pack, card),
    apply(state, seat, card, referee) {
      const { dealt, laid } = at(state.secrets, seat);
      removeOne(dealt, card);
      laid.push(card);
      at(state.position.players, seat).stage = 'done';
      referee.tell({ kind: 'laid', seat });
      referee.final();
      carryOn(pack, state, referee);
    },
    refuse(view) {
      const { seat, dealt } = seated(view);
      if (questionFor(view.position, seat) !== 'keep') return notNow(pack, view);
      const or = [...new Set(dealt)].map((card) => typedMove('keep', [card]));
      return message('keep-card-not-held', { choices: { or } });
    },
  };
}
