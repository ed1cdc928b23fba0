export interface Card {
  readonly icon: string;
  readonly copies: number;
}

/** In the order of the card list, which is also the order in which cards are shown. */
export function idsOf<Id extends string>(cards: Readonly<Record<Id, Card>>): Id[] {
  return Object.keys(cards).filter((id): id is Id => id in cards);
}

export function deckOf<Id extends string>(cards: Readonly<Record<Id, Card>>): Id[] {
  return idsOf(cards).flatMap((id) => Array.from({ length: cards[id].copies }, () => id));
}
