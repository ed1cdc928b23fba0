/** The item at an index that the rules guarantee, such as a seat's place in a list of players. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

/** The first of the items that score highest. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (best === undefined || itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

/** Takes out the first copy of an item that the rules guarantee to be there. */
export function removeOne<T>(items: T[], item: T): void {
  const index = items.indexOf(item);
  if (index < 0) throw new RangeError('The item to remove is not in the list');
  items.splice(index, 1);
}

/** How often each name occurs, as a census reports it. */
export function tally(names: Iterable<string>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
