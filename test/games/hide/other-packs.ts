import { hide as ruleset } from '../../../src/games/hide/index.ts';
import { components } from './first-edition.ts';

const named = (cards) =>
  Object.fromEntries(
    Object.entries<object>(cards).map(([id, card]) => [
      id,
      { name: { en: id.replace(/^./, (first) => first.toUpperCase()) }, ...card },
    ]),
  );

const drawn = (cards) =>
  named(
    Object.fromEntries(Object.entries<object>(cards).map(([id, card]) => [id, { icon: 'anchor', ...card }])),
  );

export const parsed = (written) => ruleset.schema.parse(written);
export const gameOf = (written) => ruleset.make(parsed(written), 'test');

/** The first edition, with these cards added or changed and these keys replaced. */
export function edited({ survivorCards = {}, zombieCards = {}, lootCards = {}, fightCards = {}, ...keys }) {
  const merged = (key, changes, complete) => ({
    [key]: {
      ...components[key],
      ...Object.fromEntries(
        Object.entries<object>(complete(changes)).map(([id, card]) => [
          id,
          components[key][id] ? { ...components[key][id], ...changes[id] } : card,
        ]),
      ),
    },
  });
  return parsed({
    ...components,
    ...merged('survivorCards', survivorCards, drawn),
    ...merged('zombieCards', zombieCards, drawn),
    ...merged('lootCards', lootCards, drawn),
    ...merged('fightCards', fightCards, named),
    ...keys,
  });
}

export const scenario = (more) => ({
  name: { en: 'A trial' },
  summary: { en: 'Stay alive.' },
  players: { min: 3, max: 3 },
  ...more,
});

/** Small decks with figures at their limits, and no Hunter, burden, junk or rescue. */
export const ship = parsed({
  maxPlayers: 3,
  zombieDeck: { printed: { perPlayer: 5, extra: 11 }, quick: { perPlayer: 1 } },
  survivorCards: drawn({
    boilerhousetop: { kind: 'hiding', hide: 12, noise: 9, copies: 2 },
    hammock: { kind: 'hiding', hide: 1, copies: 2 },
    harpoon: { kind: 'weapon', flips: 8, noise: 3, copies: 2 },
    mop: { kind: 'weapon', flips: 1, copies: 2 },
    hold: { kind: 'scavenge', noise: 9, copies: 2 },
    galley: { kind: 'scavenge', noise: 1, copies: 2 },
  }),
  zombieCards: drawn({
    lookout: { kind: 'seek', seek: 12, copies: 6 },
    stoker: { kind: 'bite', flips: 8, copies: 4 },
    rat: { kind: 'bite', flips: 2, copies: 4 },
    cook: { kind: 'seek', seek: 2, copies: 12 },
  }),
  lootCards: drawn({
    slippers: { stars: 2, copies: 3, power: { kind: 'quiet', noise: 3 } },
    socks: { stars: 1, copies: 3, power: { kind: 'quiet', noise: 1 } },
    lantern: { stars: 1, copies: 3, power: { kind: 'extraLoot', cards: 4 } },
    hook: { stars: 1, copies: 3, power: { kind: 'bareHands', flips: 5 } },
    gold: { stars: 9, copies: 20 },
  }),
  fightCards: named({
    splash: { number: 12, copies: 1 },
    trip: { number: 1, copies: 10 },
    slap: { number: 5, copies: 5 },
  }),
  characters: Object.fromEntries(
    ['mate', 'purser', 'bosun'].map((id) => [
      id,
      {
        name: { en: `The ${id}` },
        zombieName: { en: `The drowned ${id} at sea`.slice(0, 24) },
        look: 'beard',
      },
    ]),
  ),
  scenarios: {
    mutiny: scenario({
      lastTurn: 4,
      start: { seats: [{ hand: ['hold'], loot: ['gold'] }, { zombie: true }], zombieDeck: ['rat'] },
      score: { stars: 1 },
    }),
  },
});
