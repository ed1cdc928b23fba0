/** A deep copy of plain JSON, several times quicker than `structuredClone` on states of our size. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy<unknown>) as T;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key]);
  return result;
}
