import { CHALLENGE, dial, shuffled, type Challenge } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { packOf } from './pack/index.ts';
import type { Components, Start } from './pack/schema.ts';

const PLAYERS = 6;
const ROUNDS = 24;
/** With the usual deck, the loot would be gone in a quarter of the night. */
const LOOT_DECKS = 3;
const POINTS = { won: 40, survived: 10, rounds: 1, stars: 1 };

function restocked(cards: Components['lootCards']): Components['lootCards'] {
  return Object.fromEntries(
    Object.entries(cards).map(([id, card]) => [id, { ...card, copies: LOOT_DECKS * card.copies }]),
  );
}

/** A long night against the computers, with a head start in gear. */
export const challenge: Challenge<Components> = {
  name: message('challenge'),
  summary: message('challenge.summary'),
  scoring: message('challenge.scoring', POINTS),
  emoji: '🔦',
  players: PLAYERS,
  options: { 'last-bitten': 'lose' },
  level: 'normal',
  baselines: ['random', 'greedy', 'turncoat', 'safest', 'quietest', 'loot-less-risk'],
  draft(components, brief) {
    const { loot, zombie } = packOf(components);
    const gear = loot.copies.filter((id) => loot.card(id).power);
    const start: Start = {
      seats: [{ zombie: false, hand: [], loot: shuffled(brief.random, gear).slice(0, dial(brief, 12, 0)) }],
      zombieDeckSize: zombie.copies.length,
      survivorDeck: [],
      zombieDeck: [],
      lootDeck: [],
    };
    return {
      ...components,
      lootCards: restocked(components.lootCards),
      scenarios: { [CHALLENGE]: { ...brief.heading, start, lastTurn: ROUNDS, score: POINTS } },
    };
  },
};
