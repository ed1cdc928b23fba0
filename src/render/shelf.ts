interface Kept<Value> {
  readonly key: string;
  readonly value: Value;
  readonly size: number;
  /** The cost of making it again, for each unit of size. */
  readonly worth: number;
  standing: number;
}

export interface Shelf<Value> {
  get(key: string): Value | undefined;
  put(key: string, value: Value, size: number, cost: number): void;
  clear(): void;
  used(): number;
}

/**
 * A bounded cache that gives up first what is cheap to make again for its size, and long unused: Cao and Irani's
 * GreedyDual-Size. A street tile costs fifty times what a plain slab of its size does, so going by age alone would
 * repaint three times as much.
 */
export function shelf<Value>(room: number, discard: (value: Value) => void): Shelf<Value> {
  const kept = new Map<string, Kept<Value>>();
  let used = 0;
  /** Rises with each discard, so that what is used again overtakes what has only been dear. */
  let floor = 0;

  function discardLowest(): void {
    let lowest: Kept<Value> | undefined;
    for (const entry of kept.values()) if (!lowest || entry.standing < lowest.standing) lowest = entry;
    if (!lowest) return;
    kept.delete(lowest.key);
    used -= lowest.size;
    floor = lowest.standing;
    discard(lowest.value);
  }

  return {
    get(key) {
      const entry = kept.get(key);
      if (entry) entry.standing = floor + entry.worth;
      return entry?.value;
    },
    put(key, value, size, cost) {
      if (size > room || kept.has(key)) return;
      while (used + size > room) discardLowest();
      kept.set(key, { key, value, size, worth: cost / size, standing: floor + cost / size });
      used += size;
    },
    clear() {
      kept.clear();
      used = 0;
    },
    used: () => used,
  };
}
