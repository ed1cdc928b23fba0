import { at, type Verb } from '../../../engine/index.ts';
import { isSurvivorId, SURVIVOR_CARDS, type SurvivorId } from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { playOffer } from '../wording/offers.ts';
import { notNow } from '../wording/prompt.ts';
import { handOf, picksOf, withBurdens } from './hand.ts';
import { carryOn, playFaceUp, questionFor } from './round.ts';

function faultIn(words: readonly string[], hand: readonly SurvivorId[]): string {
  const cards = words.filter(isSurvivorId);
  const stray = words.find((word) => !isSurvivorId(word) || !hand.includes(word));
  if (stray !== undefined) return `You have no card called \`${stray}\`.`;
  if (cards.some((id) => SURVIVOR_CARDS[id].kind === 'burden'))
    return 'Burdens play themselves: leave them out.';
  const wanted = at(picksOf(hand), 0).length;
  if (cards.length !== wanted)
    return `Name ${wanted === 1 ? 'your one card that is not a burden' : 'two cards'}.`;
  return `You have only one ${SURVIVOR_CARDS[at(cards, 0)].name}.`;
}

/** A hand with one way to play is still put to its owner: playing it for them would show that it was forced. */
export const play: Verb<State, View, Event, readonly SurvivorId[]> = {
  name: 'play',
  title: 'Play',
  summary: 'As a survivor, play two cards. Any burdens are played as well',
  anyOrder: true,
  parameters: [{ name: 'cards', summary: 'Your two cards, such as: cellar shop', optional: true }],
  choices: (state, seat) =>
    questionFor(state.position, seat) === 'play' ? picksOf(handOf(state, seat)) : [],
  argsOf: (pick) => pick,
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
    if (questionFor(view.position, seat) !== 'play') return notNow(view);
    const moves = picksOf(hand).map((pick) => `\`${['play', ...pick].join(' ')}\``);
    return `${faultIn(words, hand)} Your choices: ${moves.join(', ')}.`;
  },
};
