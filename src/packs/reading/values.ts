import { nearest } from '../../engine/typing.ts';
import { quoted, type Place, type Report } from '../fault.ts';
import type { Assets } from './assets.ts';
import { choicesOf, fieldsOf, takes, type Shape, type Shapes } from './shapes.ts';
import { REMOVE, squash, textAt, type Mapping, type Tree } from './tree.ts';

export type Path = readonly PropertyKey[];

/** A pack as plain JSON, ready for its schema. */
export interface Values {
  readonly json: unknown;
  readonly icons: readonly { name: string; place: Place }[];
  /** Where this was written, or else the nearest thing that holds it. */
  placeOf(path: Path): Place;
  /** Whether its fault has been told already. */
  isReported(path: Path): boolean;
}

type Scalar = Extract<Tree, { kind: 'text' }>;

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((text) => [text, true] as const),
  ...['false', 'no', 'off'].map((text) => [text, false] as const),
]);

const keyOf = (path: Path): string => path.join('\0');
const asId = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, '-');

function plainValue(text: string, shapes: readonly Shape[]): unknown {
  const choice = choicesOf(shapes).find((known) => squash(String(known)) === squash(text));
  if (choice !== undefined) return choice;
  const numeral = text.replace(/^[−–]/, '-');
  if (takes(shapes, 'integer', 'number') && /^[+-]?\d+(\.\d+)?$/.test(numeral)) return Number(numeral);
  if (takes(shapes, 'boolean') && FLAGS.has(text.toLowerCase())) return FLAGS.get(text.toLowerCase());
  if (takes(shapes, 'null') && /^(~|null|none|)$/i.test(text)) return null;
  return shapes.some(({ written }) => written === 'id' || written === 'icon') ? asId(text) : text;
}

/** Reads each piece of text as what the schema expects there. */
export function valuesOf(top: Mapping, schema: Shapes, assets: Assets, report: Report): Values {
  const places = new Map<string, Place>([['', top.place]]);
  const reported = new Set<string>();
  const icons: { name: string; place: Place }[] = [];

  function scalarOf(tree: Scalar, shapes: readonly Shape[], path: Path): unknown {
    const { text, place, languages = {} } = tree;
    const written = shapes.find((shape) => shape.written)?.written;
    if (written === 'words') {
      const entries = Object.entries<Tree>({ en: tree, ...languages }).map(([locale, one]) => {
        places.set(keyOf([...path, locale]), one.place);
        return [locale, one.kind === 'text' ? one.text.replace(/\s+/g, ' ') : ''];
      });
      return Object.fromEntries(entries);
    }
    for (const other of Object.values(languages)) report(other.place, 'Only names and texts are translated.');
    if (written === 'icon') icons.push({ name: asId(text), place });
    if (written !== 'map' && written !== 'picture') return plainValue(text, shapes);
    const rows = written === 'map' ? assets.map(text, place) : undefined;
    rows?.forEach((row, index) => places.set(keyOf([...path, index]), row.place));
    if (rows?.[0]) places.set(keyOf(path), { ...rows[0].place, line: undefined });
    const value = written === 'map' ? rows?.map((row) => row.text) : assets.picture(text, place);
    if (value === undefined) reported.add(keyOf(path));
    return value;
  }

  /** Of an effect's many forms, the one that its `kind` names. */
  function narrowed(tree: Mapping, shapes: readonly Shape[]): readonly Shape[] {
    const kind = squash(textAt(tree, 'kind') ?? '');
    const named = shapes.filter((shape) =>
      choicesOf(schema.under([shape], 'kind')).some((known) => squash(String(known)) === kind),
    );
    return named.length > 0 ? named : shapes;
  }

  function mappingOf(tree: Mapping, forms: readonly Shape[], path: Path): unknown {
    const shapes = narrowed(tree, forms);
    const fields = shapes.some(({ additionalProperties }) => additionalProperties) ? [] : fieldsOf(shapes);
    const entries = [...tree.entries.values()].flatMap(({ key: typed, place, value }) => {
      const key = schema.keyOf(shapes, typed) ?? String(plainValue(typed, schema.keys(shapes)));
      if (value.tag === REMOVE) report(place, 'There is nothing here to remove.');
      else if (fields.length === 0 || fields.includes(key))
        return [[key, valueOf(value, shapes, [...path, key], place)]];
      else {
        const near = typed.length > 40 ? undefined : nearest(typed, fields);
        const blank = value.kind === 'text' && value.text === '';
        const advice = near
          ? `Did you mean ${quoted(near)}?`
          : blank
            ? 'If it is part of a text with a comma, put straight quotes (") around that text.'
            : `Here there may be: ${fields.join(', ')}.`;
        report(place, `${quoted(typed)} means nothing here. ${advice}`);
        if (near && !tree.entries.has(squash(near)))
          return [[near, valueOf(value, shapes, [...path, near], place)]];
      }
      return [];
    });
    return Object.fromEntries(entries);
  }

  function valueOf(tree: Tree, holders: readonly Shape[], path: Path, place: Place): unknown {
    const last = path.at(-1);
    const shapes = schema.under(holders, typeof last === 'number' ? last : String(last));
    places.set(keyOf(path), place);
    if (tree.kind === 'text') return scalarOf(tree, shapes, path);
    if (tree.kind === 'mapping') return mappingOf(tree, shapes, path);
    return tree.items.map((item, index) => valueOf(item, shapes, [...path, index], item.place));
  }

  const placeOf = (path: Path): Place => places.get(keyOf(path)) ?? placeOf(path.slice(0, -1));
  return {
    json: mappingOf(top, schema.top, []),
    icons,
    placeOf,
    isReported: (path) => reported.has(keyOf(path)),
  };
}
