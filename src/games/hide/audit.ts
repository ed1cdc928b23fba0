import { at, pick, shuffled, tally, type Audit, type Random } from '../../engine/index.ts';
import type { Event } from './events.ts';
import type { Pack } from './pack/index.ts';
import { handOf, picksOf, withBurdens } from './rules/hand.ts';
import { survivorsOf } from './rules/seating.ts';
import { bestSurvivors, placingsOf, starsAt } from './rules/winning.ts';
import type { State } from './state.ts';

function mingle(places: readonly string[][], random: Random): void {
  const cards = shuffled(random, places.flat());
  for (const place of places) place.splice(0, place.length, ...cards.splice(0, place.length));
}

/** Played, turned up in an attack or found. */
function cardsUsed(event: Event): readonly string[] {
  if (event.kind === 'attack') return event.cards.map(({ card }) => card);
  return event.kind === 'played' || event.kind === 'looted' ? event.cards : [];
}

export function audit(pack: Pack): Audit<State, Event> {
  return {
    census: (state) =>
      tally([
        ...[
          state.survivorDeck,
          state.survivorDiscards,
          state.zombieDeck,
          state.horde,
          state.boxed,
          state.lootDeck,
        ].flatMap((pile): string[] => pile.faceDown),
        ...state.zombieDiscards,
        ...state.lootDiscards,
        ...state.position.unplayed,
        ...state.position.players.flatMap(({ kept, played, loot }) => [...kept, ...played, ...loot]),
        ...state.secrets.flatMap(({ drawn, dealt, laid }) => [...drawn, ...dealt, ...laid]),
      ]),

    redeal(state, viewer, random) {
      const others = state.secrets.filter((_, seat) => seat !== viewer);
      mingle(
        [state.survivorDeck.faceDown, state.survivorDiscards.faceDown, ...others.map(({ drawn }) => drawn)],
        random,
      );
      mingle(
        [
          state.zombieDeck.faceDown,
          state.horde.faceDown,
          state.boxed.faceDown,
          ...others.flatMap(({ dealt, laid }) => [dealt, laid]),
        ],
        random,
      );
      mingle([state.lootDeck.faceDown], random);
      state.secrets.forEach((secrets, seat) => {
        if (seat === viewer || secrets.chosen.length === 0) return;
        const hand = handOf(pack, state, seat);
        secrets.chosen = withBurdens(pack, pick(random, picksOf(pack, hand)), hand);
      });
    },

    content: ({ seats }) => [
      ...[...pack.survivor.ids, ...pack.zombie.ids, ...pack.loot.ids].map((id) => `card ${id}`),
      'ending horde',
      'ending survivor',
      ...(seats > 1 ? ['ending shared'] : []),
    ],

    used({ position }, events) {
      const best = bestSurvivors(pack, position).length;
      const ending = best === 0 ? 'horde' : best === 1 ? 'survivor' : 'shared';
      return [...events.flatMap(cardsUsed).map((id) => `card ${id}`), `ending ${ending}`];
    },

    facts({ position }) {
      const best = bestSurvivors(pack, position);
      return {
        'horde wins': best.length === 0,
        ...Object.fromEntries(
          position.players.map((_, seat) => [`seat ${seat} is best survivor`, best.includes(seat)]),
        ),
        'place of seat 0': at(placingsOf(pack, position), 0),
        rounds: position.round,
        survivors: survivorsOf(position).length,
        'best stars': Math.max(0, ...best.map((seat) => starsAt(pack, position, seat))),
      };
    },
  };
}
