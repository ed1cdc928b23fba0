import { at, type Message, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { examplePlay, survivorName, survivorSynonyms } from '../wording/cards.ts';
import { playOffer } from '../wording/turn/offers.ts';
import { handOf, ofKind, picksOf, withBurdens } from './hand.ts';
import { notNow, typedMove } from './refusals.ts';
import { carryOn, playFaceUp, questionFor } from './round.ts';

function faultIn(pack: Pack, words: readonly string[], hand: readonly SurvivorId[]): Message {
  const picks = picksOf(pack, hand);
  const choices = { commas: picks.map((pick) => typedMove('play', pick)) };
  const cards = words.filter(pack.survivor.has);
  const stray = words.find((word) => !pack.survivor.has(word) || !hand.includes(word));
  if (stray !== undefined) return message('play-card-not-held', { word: stray, choices });
  if (ofKind(pack, cards, 'burden').length > 0) return message('play-burden-named', { choices });
  const wanted = at(picks, 0).length;
  if (cards.length !== wanted) return message('play-wrong-count', { wanted, choices });
  return message('play-card-twice', { card: survivorName(pack, at(cards, 0)), choices });
}

/** A hand with one way to play is still put to its owner: playing it for them would show that it was forced. */
export function play(pack: Pack): Verb<State, View, Event, readonly SurvivorId[]> {
  return {
    name: 'play',
    title: message('play'),
    summary: message('play.summary'),
    anyOrder: true,
    parameters: [
      { name: 'cards', summary: message('play.cards', { example: examplePlay(pack) }), optional: true },
    ],
    choices: (state, seat) =>
      questionFor(state.position, seat) === 'play' ? picksOf(pack, handOf(pack, state, seat)) : [],
    argsOf: (pick) => pick,
    synonyms: () => survivorSynonyms(pack),
    offer: (view, pick) => playOffer(pack, view, pick),
    apply(state, seat, pick, referee) {
      const cards = withBurdens(pack, pick, handOf(pack, state, seat));
      at(state.position.players, seat).stage = 'done';
      if (state.position.quick) at(state.secrets, seat).chosen = cards;
      else playFaceUp(pack, state, seat, cards, referee);
      carryOn(pack, state, referee);
    },
    refuse(view, words) {
      const { seat, hand } = seated(view);
      return questionFor(view.position, seat) === 'play' ? faultIn(pack, words, hand) : notNow(pack, view);
    },
  };
}
