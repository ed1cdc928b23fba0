/** As JSON would have it, which drops an undefined field and the sign of a zero. Fields may come in any order. */
export function sameJson(ours: unknown, theirs: unknown): boolean {
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return ours === theirs;
  const fieldsOf = (value: object): Map<string, unknown> =>
    new Map(Object.entries(value).filter(([, field]) => field !== undefined));
  const [own, other] = [fieldsOf(ours), fieldsOf(theirs)];
  return own.size === other.size && [...own].every(([key, field]) => sameJson(field, other.get(key)));
}
