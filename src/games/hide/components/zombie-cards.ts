import { deckOf, idsOf, type Card } from './deck.ts';

export type ZombieKind = 'seek' | 'bite' | 'hunter';

export interface ZombieCard extends Card {
  readonly kind: ZombieKind;
  /** The best hiding place that it finds, or the Fight cards that it flips. A Hunter has none. */
  readonly value: number;
}

function card(kind: ZombieKind, value: number, name: string, icon: string, copies: number): ZombieCard {
  return { kind, value, name, icon, copies };
}

export const ZOMBIE_CARDS = {
  'seek-3': card('seek', 3, 'Shuffler', 'shambling-zombie', 2),
  'seek-4': card('seek', 4, 'Fumbler', 'evil-hand', 4),
  'seek-5': card('seek', 5, 'Listener', 'human-ear', 6),
  'seek-6': card('seek', 6, 'Watcher', 'bleeding-eye', 5),
  'seek-7': card('seek', 7, 'Sniffer', 'sniffing-dog', 3),

  'bite-1': card('bite', 1, 'Gummer', 'jawbone', 2),
  'bite-2': card('bite', 2, 'Gnawer', 'front-teeth', 7),
  'bite-3': card('bite', 3, 'Ripper', 'fangs', 13),
  'bite-4': card('bite', 4, 'Butcher', 'sharped-teeth-skull', 13),

  hunter: card('hunter', 0, 'Hunter', 'wolf-howl', 5),
};

export type ZombieId = keyof typeof ZOMBIE_CARDS;

export const ZOMBIE_IDS = idsOf(ZOMBIE_CARDS);
export const ZOMBIE_DECK = deckOf(ZOMBIE_CARDS);
