import type { PackFault } from '../../../../engine/index.ts';

export type Path = PackFault['path'];

export function unless(sound: boolean, path: Path, message: string): PackFault[] {
  return sound ? [] : [{ path, message }];
}

/** A reference, which must be to one of `known`. */
export function among(known: readonly string[], what: string, id: string, path: Path): PackFault[] {
  return unless(
    known.includes(id),
    path,
    `"${id}" is not ${what}. Use one of: ${known.join(', ') || 'none'}.`,
  );
}

/** Ids that players type or saves store side by side, so that no two may be the same. */
export function clashes(
  sections: Readonly<Record<string, object>>,
  reserved: readonly string[],
): PackFault[] {
  const all = Object.entries(sections).flatMap(([section, things]) =>
    Object.keys(things).map((id) => ({ section, id })),
  );
  return all.flatMap(({ section, id }) => {
    const first = all.find((other) => other.id === id)?.section ?? section;
    return [
      ...unless(!reserved.includes(id), [section, id], `The game itself uses "${id}". Pick another id.`),
      ...unless(first === section, [section, id], `"${id}" is in ${first} too. Pick another id.`),
    ];
  });
}
