/** For ids that the pack's faults and the state's schema have already vouched for. */
export function lookUp<T>(entries: ReadonlyMap<string, T>, id: string): T {
  const entry = entries.get(id);
  if (entry === undefined) throw new RangeError(`The pack has no "${id}"`);
  return entry;
}
