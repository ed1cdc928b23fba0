import type { Exit } from './city.ts';

export const EXIT_CARD_IDS = [
  'helicopter-4',
  'helicopter-2',
  'no-helicopter',
  'boat-4',
  'boat-2',
  'no-boat',
  'bridge-standing',
  'bridge-destroyed',
] as const;
export type ExitCard = (typeof EXIT_CARD_IDS)[number];

/** `seats` is 0 for a card that offers no way out, and unlimited for the bridge. */
export const EXIT_CARDS: Readonly<Record<ExitCard, { readonly seats: number }>> = {
  'helicopter-4': { seats: 4 },
  'helicopter-2': { seats: 2 },
  'no-helicopter': { seats: 0 },
  'boat-4': { seats: 4 },
  'boat-2': { seats: 2 },
  'no-boat': { seats: 0 },
  'bridge-standing': { seats: Infinity },
  'bridge-destroyed': { seats: 0 },
};

/** `dealt` of the cards form a stack, of which only the top one counts. */
export const EXIT_DECKS: Readonly<
  Record<Exit, { readonly cards: readonly ExitCard[]; readonly dealt: number }>
> = {
  heliport: { cards: ['helicopter-4', 'helicopter-2', 'no-helicopter'], dealt: 1 },
  pier: { cards: ['boat-4', 'boat-2', 'boat-2', 'no-boat'], dealt: 3 },
  bridge: { cards: ['bridge-standing', 'bridge-standing', 'bridge-standing', 'bridge-destroyed'], dealt: 2 },
};
