import { counted, listOf, tally } from '../../../engine/index.ts';
import type { EventEffect } from '../components/event-cards.ts';
import { EXIT_NAMES } from '../components/exits.ts';
import { ITEM_IDS, ITEMS, type Item } from '../components/items.ts';
import { AMBUSH_STEPS } from '../rules/rounds/city-events.ts';
import type { Ending, Infection } from '../state.ts';

/** "a gun, 2 barricades and 3 ammo". */
export function itemsText(items: readonly Item[]): string {
  const counts = tally(items);
  const parts = ITEM_IDS.flatMap((item) => {
    const count = counts[item] ?? 0;
    if (count === 0) return [];
    if (item === 'ammo') return `${count} ammo`;
    return count === 1 ? ITEMS[item].one : counted(count, item);
  });
  return listOf(parts) || 'nothing';
}

/** "2 clean cards and 1 infected card". */
export function cardsText(cards: readonly Infection[]): string {
  const counts = Object.entries(tally(cards.toSorted()));
  return listOf(counts.map(([card, count]) => counted(count, `${card} card`))) || 'no cards';
}

export function effectText(effect: EventEffect): string {
  switch (effect.kind) {
    case 'next-card':
      return `The top ${EXIT_NAMES[effect.exit]} card is discarded. The next one counts; with none left, that exit is closed.`;
    case 'swarm':
      return `${effect.zombies} zombies gather at the ${EXIT_NAMES[effect.exit]}, and stay.`;
    case 'turn-up':
      return `The ${EXIT_NAMES[effect.exit]} card is turned face up.`;
    case 'ambush':
      return `A zombie climbs out ${AMBUSH_STEPS} steps from each living player who is outdoors.`;
    case 'lurch':
      return 'The zombies act once more.';
    case 'ammo':
      return 'Each living player with room for it gets 1 ammo.';
  }
}

export const ENDINGS: Readonly<Record<Ending, string>> = {
  'nobody-left': 'Nobody living is left in Silver City.',
  bombed: 'Silver City burns, with everyone still in it.',
  'no-exit': 'The last way out is closed.',
  'escort-lost': 'The one you came for is left alone with the dead.',
  fever: 'The fever wins.',
};
