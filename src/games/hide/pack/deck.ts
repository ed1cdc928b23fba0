/** One list of cards from a pack. */
export interface Deck<Card> {
  /** In the pack's order, which is also the order in which cards are shown. */
  readonly ids: readonly string[];
  /** One of each, in that order. */
  readonly cards: readonly Card[];
  /** The id of every copy. */
  readonly copies: readonly string[];
  readonly has: (id: string) => boolean;
  readonly card: (id: string) => Card;
}

/** A card with no copies is left out, which is how a pack drops one from the pack that it extends. */
export function deckOf<Written extends { readonly copies: number }, Derived>(
  written: Readonly<Record<string, Written>>,
  derive: (card: Written) => Derived,
): Deck<Written & Derived> {
  const present = Object.entries(written).filter(([, { copies }]) => copies > 0);
  const byId = new Map(present.map(([id, card]) => [id, { ...card, ...derive(card) }]));
  return {
    ids: [...byId.keys()],
    cards: [...byId.values()],
    copies: present.flatMap(([id, { copies }]) => Array.from({ length: copies }, () => id)),
    has: (id) => byId.has(id),
    card(id) {
      const card = byId.get(id);
      if (!card) throw new RangeError(`The deck has no card "${id}"`);
      return card;
    },
  };
}
