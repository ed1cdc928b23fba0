import { existsSync, readFileSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { stringify } from 'yaml';
import { word, type Game } from '../../engine/index.ts';
import { PACK_FORMAT } from '../../engine/pack/sealing.ts';
import { builtInFolder, newestEdition } from '../../packs/index.ts';
import { listFolder } from '../../packs/reading/folder.ts';
import { gameCalled } from '../choose-game.ts';
import { UsageProblem } from '../problem.ts';
import { editorSchema } from './editor-schema.ts';
import { writeFiles } from './output-folder.ts';

export interface InitFlags {
  readonly extends?: boolean;
}

/** By path from the pack's folder. */
type Files = Map<string, Buffer>;

const MAIN_FILE = 'pack.yaml';
const SCHEMA_FILE = 'pack.schema.json';

const SUMMARY = 'Say here what is different, in a line.';

const line = (key: string, value: string): string => stringify({ [key]: value }).trimEnd();

/** "my-street" gives "My street". Only letters and digits are kept, since a name may hold no formatting. */
function nameFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['my', 'pack'];
  const name = words.join(' ').replace(/^./u, (first) => first.toUpperCase());
  return name
    .slice(0, 40)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

function copyOf(edition: string, name: string): Files {
  const path = builtInFolder(edition);
  const folder = path && listFolder(path, () => undefined);
  if (!folder) throw new Error(`The built-in pack ${edition} is missing`);
  const files: Files = new Map(folder.files.map((file) => [file, readFileSync(join(folder.path, file))]));
  const main = String(files.get(MAIN_FILE))
    .replace(/^name:.*$/m, line('name', name))
    .replace(/^summary:.*$/m, line('summary', SUMMARY));
  return files.set(MAIN_FILE, Buffer.from(main));
}

function extensionOf(game: string, edition: string, name: string): Files {
  const main = `${stringify({ format: PACK_FORMAT, game, name, summary: SUMMARY, extends: edition })}
# State only what differs from ${edition}. A card that it has keeps whatever you leave out.
# "key: !remove" takes something away, and "key: !replace" starts it afresh.
# To see all that can be changed, write a full copy: deadletter pack init ${game} ANOTHER-FOLDER
`;
  return new Map([[MAIN_FILE, Buffer.from(main)]]);
}

function withSchemaLine(file: string, bytes: Buffer): Buffer {
  if (!file.endsWith('.yaml')) return bytes;
  const schema = posix.relative(posix.dirname(file), SCHEMA_FILE);
  return Buffer.from(`# yaml-language-server: $schema=${schema}\n${String(bytes)}`);
}

/** What the reader passes over, such as `.git`, does not count. */
function isVacant(folder: string): boolean {
  if (!existsSync(folder)) return true;
  const listed = listFolder(folder, () => undefined);
  return listed?.files.length === 0 && listed.links.length === 0;
}

export function initPack(games: readonly Game[], id: string, folder: string, flags: InitFlags): string {
  const game = gameCalled(games, id);
  if (!game.pack) throw new UsageProblem(`${word(game.name)} takes no packs.`);
  if (!isVacant(resolve(folder)))
    throw new UsageProblem(`${folder} is in use, so nothing was written. Give a new or empty folder.`);
  const [edition, name] = [newestEdition(game.id), nameFor(folder)];
  const own = flags.extends ? extensionOf(game.id, edition, name) : copyOf(edition, name);
  const files = new Map([...own].map(([file, bytes]) => [file, withSchemaLine(file, bytes)]));
  files.set(SCHEMA_FILE, Buffer.from(`${JSON.stringify(editorSchema(game.pack.ruleset), null, 2)}\n`));
  const typed = /^[\w./:\\-]+$/.test(folder) ? folder : `"${folder}"`;
  return [
    `Wrote "${name}", ${flags.extends ? 'which extends' : 'a copy of'} ${edition}:`,
    ...writeFiles(folder, files).map((path) => `  ${path}`),
    '',
    `1. Edit it, starting with ${MAIN_FILE}. docs/packs.md explains each key.`,
    `2. Find its faults: deadletter pack check ${typed}`,
    `3. Look at it: deadletter pack preview ${typed}`,
    "4. Put the folder in the bot's PACKS_DIR, and choose it in a lobby. No restart is needed.",
  ].join('\n');
}
