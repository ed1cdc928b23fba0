import { at, removeOne, type Verb } from '../../../engine/index.ts';
import type { ZombieId } from '../components/zombie-cards.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { zombieEffect, zombieLabel } from '../wording/cards.ts';
import { notNow } from '../wording/prompt.ts';
import { carryOn, questionFor } from './round.ts';

/** Two cards alike are still put to their owner, or the others would learn that they were alike. */
export const keep: Verb<State, View, Event, ZombieId> = {
  name: 'keep',
  title: 'Keep',
  summary: 'As a zombie, lay one of your two cards face down',
  parameters: [{ name: 'card', summary: 'The card to attack with, such as: bite-3' }],
  choices: (state, seat) =>
    questionFor(state.position, seat) === 'keep' ? [...new Set(at(state.secrets, seat).dealt)] : [],
  argsOf: (card) => [card],
  offer: (_, card) => ({ label: `Attack with ${zombieLabel(card)}`, detail: zombieEffect(card), rank: 0 }),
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
    return `Name a card that you drew: ${[...new Set(dealt)].map((card) => `\`keep ${card}\``).join(' or ')}.`;
  },
};
