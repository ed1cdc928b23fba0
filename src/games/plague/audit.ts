import { shuffled, tally, type Audit } from '../../engine/index.ts';
import type { Event } from './events.ts';
import { known, type Pack } from './pack/index.ts';
import { isEventCard } from './rules/finds.ts';
import type { State } from './state.ts';

const ENDINGS = ['escaped', 'sealed', 'fallen', 'overrun'] as const;

function thingsIn(event: Event): string[] {
  switch (event.kind) {
    case 'searched':
      return [`place ${event.site}`];
    case 'barricaded':
      return [`place ${event.opening}`];
    case 'attacked':
      return event.weapon ? [`card ${event.weapon}`] : [];
    case 'used':
      return [`card ${event.item}`];
    case 'broke':
      return [`barricade broken by ${event.by}`];
    case 'ended':
      return [`ending ${event.ending}`];
    default:
      return [];
  }
}

export function audit(pack: Pack): Audit<State, Event> {
  return {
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

    content({ variant, options }) {
      const { sites, openings } = known(pack.settings.get(variant), variant).house.estate;
      return [
        ...[...new Set(pack.deck)].map((find) => `card ${find}`),
        ...[...sites, ...openings].map(({ id }) => `place ${id}`),
        'barricade broken by crowd',
        'barricade broken by smash',
        ...ENDINGS.filter((ending) => ending !== 'sealed' || options.seal === 'on').map(
          (ending) => `ending ${ending}`,
        ),
      ];
    },

    // An item counts once it is put to use, and an event once it is drawn.
    used: ({ position: { discards, pending } }, events) => [
      ...events.flatMap(thingsIn),
      ...[...discards, ...pending].filter((find) => isEventCard(pack, find)).map((find) => `card ${find}`),
    ],
  };
}
