import { deckOf, idsOf, type Card } from './deck.ts';

export type ZombieKind = 'seek' | 'bite' | 'hunter';

export interface ZombieCard extends Card {
  readonly kind: ZombieKind;
  /** The best hiding place that it finds, or the Fight cards that it flips. A Hunter has none. */
  readonly value: number;
}

function card(kind: ZombieKind, value: number, icon: string, copies: number): ZombieCard {
  return { kind, value, icon, copies };
}

export const ZOMBIE_CARDS = {
  'seek-3': card('seek', 3, 'shambling-zombie', 2),
  'seek-4': card('seek', 4, 'evil-hand', 4),
  'seek-5': card('seek', 5, 'human-ear', 6),
  'seek-6': card('seek', 6, 'bleeding-eye', 5),
  'seek-7': card('seek', 7, 'sniffing-dog', 3),

  'bite-1': card('bite', 1, 'jawbone', 2),
  'bite-2': card('bite', 2, 'front-teeth', 7),
  'bite-3': card('bite', 3, 'fangs', 13),
  'bite-4': card('bite', 4, 'sharped-teeth-skull', 13),

  hunter: card('hunter', 0, 'wolf-howl', 5),
};

export type ZombieId = keyof typeof ZOMBIE_CARDS;

export const ZOMBIE_IDS = idsOf(ZOMBIE_CARDS);
export const ZOMBIE_DECK = deckOf(ZOMBIE_CARDS);
