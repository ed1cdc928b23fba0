import { nearest } from '../../engine/typing.ts';
import { quoted, type Report } from '../fault.ts';
import { REMOVE, REPLACE, squash, textAt, type Mapping, type Tree } from './tree.ts';

function missing(key: string, { entries }: Mapping, from: string): string {
  const near = nearest(
    key,
    [...entries.values()].map((entry) => entry.key),
  );
  return `There is no ${quoted(key)} in ${from}.${near ? ` Did you mean ${quoted(near)}?` : ''}`;
}

/** An effect of another kind has other fields, so nothing of the old one is kept. */
function changesKind(base: Mapping, changes: Mapping): boolean {
  const kind = textAt(changes, 'kind');
  return kind !== undefined && squash(kind) !== squash(textAt(base, 'kind') ?? kind);
}

/** Mappings merge key by key and keep their order. A list or a text takes the place of the one before. */
export function extend(base: Mapping, changes: Mapping, report: Report): Mapping {
  const entries = new Map(base.entries);
  for (const [key, entry] of changes.entries) {
    const [before, after] = [entries.get(key)?.value, entry.value];
    if (after.tag === REMOVE) {
      if (!entries.delete(key)) report(entry.place, missing(entry.key, base, 'the pack that this extends'));
      continue;
    }
    const merges =
      before?.kind === 'mapping' &&
      after.kind === 'mapping' &&
      after.tag !== REPLACE &&
      !changesKind(before, after);
    entries.set(key, merges ? { ...entry, value: extend(before, after, report) } : entry);
  }
  return { ...changes, entries };
}

function translated(base: Tree, names: Tree, locale: string, report: Report): Tree {
  if (base.kind === 'mapping' && names.kind === 'mapping') return translate(base, names, locale, report);
  if (base.kind === 'text' && names.kind === 'text')
    return { ...base, languages: { ...base.languages, [locale]: names } };
  if (base.kind === 'list' && names.kind === 'list' && base.items.length === names.items.length) {
    const items = base.items.map((item, index) =>
      translated(item, names.items[index] ?? item, locale, report),
    );
    return { ...base, items };
  }
  report(
    names.place,
    `This must have the same shape as in ${base.place.file}, line ${base.place.line ?? 1}.`,
  );
  return base;
}

/** A catalogue of names has the pack's own shape, with only its names and texts. */
export function translate(base: Mapping, names: Mapping, locale: string, report: Report): Mapping {
  const entries = new Map(base.entries);
  for (const [key, entry] of names.entries) {
    const before = entries.get(key);
    if (before) entries.set(key, { ...before, value: translated(before.value, entry.value, locale, report) });
    else report(entry.place, missing(entry.key, base, 'the pack'));
  }
  return { ...base, entries };
}
