import { isDeepStrictEqual } from 'node:util';

/** The keys that lead to one part of a state: a single value, or a list of them such as a hand or a pile. */
export type Path = readonly string[];

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isPart = (value: unknown): boolean =>
  !isNested(value) || (Array.isArray(value) && !value.some(isNested));

export function partAt(state: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isNested(value) ? value[key] : undefined), state);
}

/** `state` with one part from `donor`. Neither is changed. */
export function withPartOf(state: unknown, donor: unknown, path: Path): unknown {
  const [key, ...rest] = path;
  if (key === undefined || !isNested(state)) return donor;
  return Object.assign(Array.isArray(state) ? state.slice() : { ...state }, {
    [key]: withPartOf(state[key], partAt(donor, [key]), rest),
  });
}

export function differingParts(one: unknown, other: unknown, path: Path = []): Path[] {
  if (one === other) return [];
  if (!isNested(one) || !isNested(other) || (isPart(one) && isPart(other)))
    return isDeepStrictEqual(one, other) ? [] : [path];
  return Object.keys({ ...one, ...other }).flatMap((key) =>
    one[key] === other[key] ? [] : differingParts(one[key], other[key], [...path, key]),
  );
}

export function pilesIn(state: unknown, path: Path = []): Path[] {
  if (!isNested(state)) return [];
  if ('faceDown' in state) return [[...path, 'faceDown']];
  return Object.keys(state).flatMap((key) => pilesIn(state[key], [...path, key]));
}
