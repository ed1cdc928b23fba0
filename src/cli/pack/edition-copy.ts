import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isNode, parseDocument, type Document, type Pair, type YAMLMap } from 'yaml';
import { builtInFolder } from '../../packs/index.ts';
import { listFolder } from '../../packs/reading/folder.ts';
import { REMOVE, REPLACE } from '../../packs/reading/tree.ts';

export const MAIN_FILE = 'pack.yaml';

/** By path from the pack's folder. */
export type Files = Map<string, Buffer>;

export const isYaml = (file: string): boolean => file.endsWith('.yaml');

const parsed = (file: Buffer | undefined): Document => parseDocument(String(file ?? ''));

/** As the reader extends a pack, but in the text, where the comments are. */
function change(base: YAMLMap, changed: Pair): void {
  const key = String(changed.key);
  const [before, after] = [base.get(key, true), changed.value];
  const merges =
    isMap(before) &&
    isMap(after) &&
    after.tag !== REPLACE &&
    (after.get('kind') ?? before.get('kind')) === before.get('kind');
  if (isNode(after) && after.tag === REMOVE) base.delete(key);
  else if (merges) for (const pair of after.items) change(before, pair);
  else {
    if (isNode(after)) delete after.tag;
    base.add(changed, true);
  }
}

/** Each key goes to the file that has it already. A file of names has the same keys as the rest, and keeps its own. */
function extendFile(files: Files, file: string, changes: YAMLMap): void {
  const parts = file.includes('/')
    ? []
    : [...files.keys()].filter((one) => isYaml(one) && !one.includes('/'));
  for (const pair of changes.items.filter(({ key }) => String(key) !== 'extends')) {
    const home = parts.find((part) => parsed(files.get(part)).has(String(pair.key))) ?? file;
    const document = parsed(files.get(home));
    const top = isMap(document.contents) ? document.contents : document.createNode({});
    change(top, pair);
    document.contents = top;
    files.set(home, Buffer.from(document.toString({ lineWidth: 0 })));
  }
}

/** The files of a pack that needs no other, from those of one that extends `base`. */
export function flattened(base: Files, own: Files): Files {
  const files = new Map(base);
  for (const [file, bytes] of own) {
    const changes = isYaml(file) ? parsed(bytes).contents : undefined;
    if (isMap(changes)) extendFile(files, file, changes);
    else files.set(file, bytes);
  }
  return files;
}

/** With every card in them, even if the edition states only what differs from an earlier one. */
export function editionFiles(id: string): Files {
  const path = builtInFolder(id);
  const folder = path && listFolder(path, () => undefined);
  if (!folder) throw new Error(`The built-in pack ${id} is missing`);
  const own: Files = new Map(folder.files.map((file) => [file, readFileSync(join(folder.path, file))]));
  const parent = parsed(own.get(MAIN_FILE)).get('extends');
  return typeof parent === 'string' ? flattened(editionFiles(parent), own) : own;
}
