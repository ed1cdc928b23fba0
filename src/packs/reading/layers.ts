import { LOCALE } from '../../engine/pack/fields.ts';
import { quoted, type Report } from '../fault.ts';
import { kilobytes, LIMIT } from '../limits.ts';
import { LINK_FAULT, listFolder, readText, type Folder } from './folder.ts';
import { extend, translate } from './overlay.ts';
import { squash, textAt, type Entry, type Mapping } from './tree.ts';
import { readYaml } from './yaml.ts';

const MAIN = /^pack\.ya?ml$/i;
const PART = /^[^/]+\.ya?ml$/i;
const NAMES = /^names\/([^/]+)\.ya?ml$/i;

/** All that a pack says, with what it extends beneath it. */
export interface Layers {
  readonly tree: Mapping;
  /** Its own, and then those that it extends. */
  readonly folders: readonly Folder[];
}

/** Finds the folder of a pack that the one in `from` extends. */
export type Locate = (id: string, from: string) => string | undefined;

function readFiles(folder: Folder, report: Report): Map<string, Mapping> | undefined {
  const isYaml = (file: string): boolean => PART.test(file) || NAMES.test(file);
  const links = folder.links.filter(isYaml);
  for (const file of links) report({ folder: folder.path, file }, `This ${LINK_FAULT}`);
  const files = folder.files.filter(isYaml);
  const trees = new Map<string, Mapping>();
  let size = 0;
  for (const file of files) {
    const place = { folder: folder.path, file };
    const text = readText(folder, file, report);
    if ((size += Buffer.byteLength(text ?? '')) > LIMIT.yamlBytes) {
      report(place, `With this file, the pack has over ${kilobytes(LIMIT.yamlBytes)} of YAML.`);
      break;
    }
    const tree = text === undefined ? undefined : readYaml(text, place, report);
    if (tree) trees.set(file, tree);
  }
  return trees.size === files.length + links.length ? trees : undefined;
}

/** The files at the top of the folder are one document, which starts with pack.yaml. */
function joined(main: Mapping, files: ReadonlyMap<string, Mapping>, report: Report): Mapping {
  const entries = new Map<string, Entry>(main.entries);
  for (const [file, part] of files) {
    for (const [key, entry] of part !== main && PART.test(file) ? part.entries : []) {
      const earlier = entries.get(key)?.place;
      if (earlier) report(entry.place, `${quoted(entry.key)} is already given in ${earlier.file}.`);
      else entries.set(key, entry);
    }
  }
  return { ...main, entries };
}

function withNames(tree: Mapping, files: ReadonlyMap<string, Mapping>, report: Report): Mapping {
  return [...files].reduce((named, [file, names]) => {
    const [language, region] = NAMES.exec(file)?.[1]?.split(/[-_]/) ?? [];
    if (language === undefined) return named;
    const locale = language.toLowerCase() + (region ? `-${region.toUpperCase()}` : '');
    if (LOCALE.test(locale)) return translate(named, names, locale, report);
    report(names.place, 'A file of names is called after its language, as in ru.yaml or pt-BR.yaml.');
    return named;
  }, tree);
}

function parentOf(
  own: Mapping,
  chain: readonly string[],
  locate: Locate,
  report: Report,
): Layers | undefined {
  const place = own.entries.get('extends')?.place ?? own.place;
  const id = textAt(own, 'extends') ?? '';
  const path = locate(id, place.folder);
  if (path === undefined)
    report(place, `There is no pack ${quoted(id)}, built in or in a folder beside this one.`);
  else if (chain.includes(path)) report(place, `This goes round in a circle: ${quoted(id)} leads back here.`);
  else if (chain.length > LIMIT.parents)
    report(place, `Over ${LIMIT.parents} packs extend one another in a row here.`);
  else {
    const parent = readLayers(path, locate, report, chain);
    const [game, parentGame] = [own, parent?.tree].map((tree) => tree && textAt(tree, 'game'));
    if (!game || !parentGame || squash(game) === squash(parentGame)) return parent;
    report(place, `${quoted(id)} is a pack for ${quoted(parentGame)}, not for ${quoted(game)}.`);
  }
  return undefined;
}

export function readLayers(
  path: string,
  locate: Locate,
  report: Report,
  children: readonly string[] = [],
): Layers | undefined {
  const folder = listFolder(path, report);
  if (folder && ![...folder.files, ...folder.links].some((file) => MAIN.test(file))) {
    report({ folder: path, file: '' }, 'There is no pack.yaml here. `deadletter pack init` writes one.');
    return undefined;
  }
  const files = folder && readFiles(folder, report);
  const main = [...(files ?? [])].find(([file]) => MAIN.test(file))?.[1];
  if (!folder || !files || !main) return undefined;
  const own = joined(main, files, report);
  if (!own.entries.has('extends')) return { tree: withNames(own, files, report), folders: [folder] };
  const parent = parentOf(own, [...children, path], locate, report);
  if (!parent) return undefined;
  // Two packs in one lobby must not go by one name.
  const inherited = new Map([...parent.tree.entries].filter(([key]) => key !== 'name'));
  const tree = extend({ ...parent.tree, entries: inherited }, own, report);
  return { tree: withNames(tree, files, report), folders: [folder, ...parent.folders] };
}
