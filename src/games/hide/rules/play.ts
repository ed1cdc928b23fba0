import { at, type Message, type Verb } from '../../../engine/index.ts';
import { isSurvivorId, type SurvivorId } from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { survivorName, survivorSynonyms } from '../wording/cards.ts';
import { playOffer } from '../wording/turn/offers.ts';
import { handOf, ofKind, picksOf, withBurdens } from './hand.ts';
import { notNow, typedMove } from './refusals.ts';
import { carryOn, playFaceUp, questionFor } from './round.ts';

function faultIn(words: readonly string[], hand: readonly SurvivorId[]): Message {
  const picks = picksOf(hand);
  const choices = { commas: picks.map((pick) => typedMove('play', pick)) };
  const cards = words.filter(isSurvivorId);
  const stray = words.find((word) => !isSurvivorId(word) || !hand.includes(word));
  if (stray !== undefined) return message('play-card-not-held', { word: stray, choices });
  if (ofKind(cards, 'burden').length > 0) return message('play-burden-named', { choices });
  const wanted = at(picks, 0).length;
  if (cards.length !== wanted) return message('play-wrong-count', { wanted, choices });
  return message('play-card-twice', { card: survivorName(at(cards, 0)), choices });
}

/** A hand with one way to play is still put to its owner: playing it for them would show that it was forced. */
export const play: Verb<State, View, Event, readonly SurvivorId[]> = {
  name: 'play',
  title: message('play'),
  summary: message('play.summary'),
  anyOrder: true,
  parameters: [{ name: 'cards', summary: message('play.cards'), optional: true }],
  choices: (state, seat) =>
    questionFor(state.position, seat) === 'play' ? picksOf(handOf(state, seat)) : [],
  argsOf: (pick) => pick,
  synonyms: survivorSynonyms,
  offer: playOffer,
  apply(state, seat, pick, referee) {
    const cards = withBurdens(pick, handOf(state, seat));
    at(state.position.players, seat).stage = 'done';
    if (state.position.quick) at(state.secrets, seat).chosen = cards;
    else playFaceUp(state, seat, cards, referee);
    carryOn(state, referee);
  },
  refuse(view, words) {
    const { seat, hand } = seated(view);
    return questionFor(view.position, seat) === 'play' ? faultIn(words, hand) : notNow(view);
  },
};
