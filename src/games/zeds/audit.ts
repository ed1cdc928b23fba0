import { shuffled, tally, type Audit, type Random } from '../../engine/index.ts';
import { ORDINARY_EVENTS } from './components/cards.ts';
import { SPECIAL_EVENTS } from './components/events-special.ts';
import { RESEARCH } from './components/tables.ts';
import { scoreOf } from './rules/ending.ts';
import { hasAntidote, idsOf, isZed } from './rules/pieces.ts';
import type { State } from './state.ts';

/** Where each of the three stacks begins and ends, counted from the bottom of the deck. */
const STACKS = [
  [0, 8],
  [8, 28],
  [28, 48],
] as const;

/** Everyone knows how many cards of each sort a stack holds, but not which, nor in what order. */
function restack(deck: string[], random: Random): void {
  for (const sort of [idsOf<string>(ORDINARY_EVENTS), idsOf<string>(SPECIAL_EVENTS)]) {
    const cards = shuffled(
      random,
      deck.filter((id) => sort.includes(id)),
    );
    deck.forEach((id, place) => (deck[place] = sort.includes(id) ? (cards.pop() ?? id) : id));
  }
  for (const [from, to] of STACKS) deck.splice(from, to - from, ...shuffled(random, deck.slice(from, to)));
}

export const audit: Audit<State> = {
  census: ({ position, eventDeck, fateDeck }) =>
    tally([
      ...[...eventDeck.faceDown, ...position.events, ...position.undrawn].map((id) => `event ${id}`),
      ...[...fateDeck.faceDown, ...position.held, ...position.drawn, ...position.fateDiscards].map(
        (id) => `fate ${id}`,
      ),
      ...idsOf(position.units),
      ...position.reserve,
      ...position.fallen,
      ...idsOf(position.foes.filter(isZed)),
      ...position.cup,
      // The VIPs, like the Raiders, come from outside the game and may never appear.
      ...[...idsOf(position.folk), ...position.camp, ...position.gone].filter((id) => id !== 'vips'),
    ]),
  redeal({ position, eventDeck, fateDeck }, _, random) {
    if (position.result) return;
    restack(eventDeck.faceDown, random);
    fateDeck.faceDown = shuffled(random, fateDeck.faceDown);
  },
  facts: ({ position }) => ({
    'super weapon': position.bestResearch >= RESEARCH.superWeapon,
    antidote: hasAntidote(position),
    'zeds destroyed': position.kills,
    'heroes killed': position.fallen.length,
    ...(position.result === 'lost'
      ? { 'turn of defeat': position.events.length, 'score in defeat': scoreOf(position) }
      : { 'score in victory': scoreOf(position) }),
  }),
};
