import type { PackFault } from '../../../engine/index.ts';
import type { Components } from '../pack/index.ts';

type Path = PackFault['path'];

export function faultIf(wrong: boolean, path: Path, message: string): PackFault[] {
  return wrong ? [{ path, message }] : [];
}

/** A fault unless `id` is one of `known`, which are each a `what`. */
export function unknown(
  path: Path,
  id: string | undefined,
  known: readonly string[],
  what: string,
): PackFault[] {
  return faultIf(
    id !== undefined && !known.includes(id),
    path,
    `There is no ${what} "${id}". Use one of: ${known.join(', ')}.`,
  );
}

export function eachOf<Entry>(
  entries: Readonly<Record<string, Entry>>,
  faultsIn: (entry: Entry, id: string) => PackFault[],
): PackFault[] {
  return Object.entries(entries).flatMap(([id, entry]) => faultsIn(entry, id));
}

export function unknownItems({ items }: Components, path: Path, held: readonly string[]): PackFault[] {
  return held.flatMap((item, index) => unknown([...path, index], item, Object.keys(items), 'item'));
}

export function landmarkIds({ buildings }: Components): string[] {
  return Object.entries(buildings).flatMap(([id, { sign }]) => (sign ? id : []));
}

export function unsigned(components: Components, path: Path, building: string): PackFault[] {
  const signed = landmarkIds(components);
  const exists = Object.keys(components.buildings).includes(building);
  if (!exists) return unknown(path, building, signed, 'building');
  return faultIf(
    !signed.includes(building),
    path,
    `"${building}" has no sign. Give it one under buildings.${building}.sign, or use one of: ${signed.join(', ')}.`,
  );
}
