import { shuffled, tally, type Audit } from '../../engine/index.ts';
import type { State } from './state.ts';

export const audit: Audit<State> = {
  census: ({ position: { humans, lying, pending, discards }, deck, hiding }) =>
    tally([
      ...deck.faceDown,
      ...hiding.faceDown.filter((token) => token === 'keys'),
      ...humans.flatMap(({ id, items }) => [id, ...items]),
      ...lying.map(({ item }) => item),
      ...pending,
      ...discards,
    ]),

  redeal({ deck, hiding }, _viewer, random) {
    deck.faceDown = shuffled(random, deck.faceDown);
    hiding.faceDown = shuffled(random, hiding.faceDown);
  },

  facts: ({ position: { ending, round, humans, kills } }) => ({
    'humans win': ending === 'escaped' || ending === 'sealed',
    'house sealed': ending === 'sealed',
    'out of time': ending === 'overrun',
    rounds: round,
    'humans dead': humans.filter(({ where }) => where === 'dead').length,
    'zombies killed': kills,
  }),
};
