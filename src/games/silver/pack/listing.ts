export type Listed<Entry> = Readonly<Entry> & { readonly id: string };

/** One kind of component, in the order of the file. */
export interface Listing<Entry> {
  readonly all: readonly Listed<Entry>[];
  readonly ids: readonly string[];
  /** For a word that a player typed. */
  readonly find: (id: string) => Listed<Entry> | undefined;
  /** For an id that the pack or a position holds. */
  readonly get: (id: string) => Listed<Entry>;
}

export function listing<Entry>(entries: Readonly<Record<string, Entry>>): Listing<Entry> {
  const all = Object.entries(entries).map(([id, entry]) => ({ ...entry, id }));
  const known = new Map(all.map((entry) => [entry.id, entry]));
  return {
    all,
    ids: [...known.keys()],
    find: (id) => known.get(id),
    get(id) {
      const entry = known.get(id);
      if (!entry) throw new RangeError(`The pack has no ${id}`);
      return entry;
    },
  };
}

/** Each id as many times as it has copies. */
export function deckOf(cards: Readonly<Record<string, { readonly count: number }>>): string[] {
  return Object.entries(cards).flatMap(([id, { count }]) => Array<string>(count).fill(id));
}
