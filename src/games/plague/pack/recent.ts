export type Recent<T> = (key: string, make: () => T) => T;

/** Keeps the last few things that it has made, each under its key. */
export function recent<T>(most: number): Recent<T> {
  const kept = new Map<string, T>();
  return (key, make) => {
    const known = kept.get(key);
    if (known !== undefined) return known;
    const [oldest] = kept.keys();
    if (oldest !== undefined && kept.size >= most) kept.delete(oldest);
    const made = make();
    kept.set(key, made);
    return made;
  };
}
