import { CHALLENGE, dial, shuffled, type Challenge } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { packOf } from './pack/index.ts';
import type { Components, Start } from './pack/schema.ts';

const PLAYERS = 4;
const ROUNDS = 20;
/** With the usual deck, the loot would be gone early in the night. */
const LOOT_DECKS = 3;
/** Of each card that draws more than one loot card. */
const BIG_HAULS = 2;
/** A share in the horde's win earns nothing, or greed would score as well as judgement. */
const POINTS = { richest: 100, survived: 10, rounds: 1, stars: 1 };

function recounted<Card extends { copies: number }>(
  cards: Record<string, Card>,
  times: (card: Card) => number,
): Record<string, Card> {
  return Object.fromEntries(
    Object.entries(cards).map(([id, card]) => [id, { ...card, copies: times(card) * card.copies }]),
  );
}

/** With no burdens every hand is a choice, and big hauls make it a sharp one. */
function share({ kind, noise }: Components['survivorCards'][string]): number {
  if (kind === 'burden') return 0;
  return kind === 'scavenge' && noise > 1 ? BIG_HAULS : 1;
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
      seats: [{ zombie: false, hand: [], loot: shuffled(brief.random, gear).slice(0, dial(brief, 7, 0)) }],
      zombieDeckSize: zombie.copies.length,
      survivorDeck: [],
      zombieDeck: [],
      lootDeck: [],
    };
    return {
      ...components,
      survivorCards: recounted(components.survivorCards, share),
      lootCards: recounted(components.lootCards, () => LOOT_DECKS),
      scenarios: { [CHALLENGE]: { ...brief.heading, start, lastTurn: ROUNDS, score: POINTS } },
    };
  },
};
