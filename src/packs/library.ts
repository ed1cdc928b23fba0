import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Game, Ruleset, Words } from '../engine/index.ts';
import type { SealedPack } from '../engine/pack/ruleset.ts';
import { unseal } from '../engine/pack/sealing.ts';
import { builtInFolder, builtInPack, editionsOf } from './built-in.ts';
import type { Fault } from './fault.ts';
import { readOwnedPack } from './owned.ts';
import { listFolder } from './reading/folder.ts';

export interface ListedPack {
  readonly id: string;
  readonly name: Words;
  readonly summary: Words;
  readonly builtIn: boolean;
  readonly sealed: SealedPack;
}

/** One folder of the owner's. It has a pack or else faults. */
export interface OwnedPack {
  readonly id: string;
  readonly game?: string;
  readonly pack?: ListedPack;
  readonly faults: readonly Fault[];
}

/** With the built-in editions, a game's packs must fit one menu. */
const MOST_FOR_A_GAME = 20;
const MOST_FOLDERS = 100;

/** In milliseconds. One press looks several times, and autocomplete looks at each key. */
const FRESH_FOR = 1000;

function listed(ruleset: Ruleset, id: string, sealed: SealedPack, builtIn: boolean): ListedPack {
  const { name, summary } = unseal(ruleset, sealed);
  return { id, name, summary, builtIn, sealed };
}

function foldersIn(path: string): string[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true });
    return entries.filter((entry) => !entry.isFile() && !/^[._]/.test(entry.name)).map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Changes whenever a file in the folder does. */
function stampOf(path: string): string {
  const stamps = listFolder(path, () => undefined)?.files.map((file) => {
    try {
      const { size, ctimeMs } = statSync(join(path, file));
      return [file, size, ctimeMs];
    } catch {
      return [file];
    }
  });
  return JSON.stringify(stamps ?? null);
}

function idFault(id: string, earlier: readonly OwnedPack[], game: string | undefined): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,39}$/u.test(id))
    return "A pack's id is its folder's name, which may have up to 40 letters, digits, spaces and hyphens.";
  if (builtInFolder(id) || earlier.some((other) => other.id === id))
    return 'Another pack has this id. Rename the folder.';
  if (earlier.filter((other) => other.pack && other.game === game).length >= MOST_FOR_A_GAME)
    return `A game may have ${MOST_FOR_A_GAME} packs. Move some out of the folder.`;
  return undefined;
}

/** The packs that a lobby can choose from: the built-in ones, and those in the owner's folder as it is now. */
export class PackLibrary {
  readonly #rulesets: readonly Ruleset[];
  readonly #path: string;
  readonly #onRead: (owned: OwnedPack) => void;
  readonly #clock: () => number;
  readonly #editions = new Map<string, ListedPack>();
  readonly #read = new Map<string, { stamp: string; folders: readonly string[]; owned: OwnedPack }>();
  #looked = -Infinity;
  #owned: readonly OwnedPack[] = [];

  /** `onRead` hears of each folder when it is first found, and again whenever its files change. */
  constructor(games: readonly Game[], path: string, clock: () => number, onRead: (owned: OwnedPack) => void) {
    this.#rulesets = games.flatMap(({ pack }) => pack?.ruleset ?? []);
    this.#path = path;
    this.#clock = clock;
    this.#onRead = onRead;
  }

  /** The default comes first. */
  packsFor({ id: game, pack }: Game): ListedPack[] {
    if (!pack) return [];
    const editions = editionsOf(game).map((id) => {
      const edition = this.#editions.get(id) ?? listed(pack.ruleset, id, builtInPack(pack.ruleset, id), true);
      this.#editions.set(id, edition);
      return edition;
    });
    return [...editions, ...this.owned().flatMap((owned) => (owned.game === game ? (owned.pack ?? []) : []))];
  }

  owned(): readonly OwnedPack[] {
    if (Math.abs(this.#clock() - this.#looked) < FRESH_FOR) return this.#owned;
    const names = foldersIn(this.#path).sort().slice(0, MOST_FOLDERS);
    for (const name of this.#read.keys()) if (!names.includes(name)) this.#read.delete(name);
    const all: OwnedPack[] = [];
    for (const name of names) all.push(this.#current(name, names, all));
    this.#looked = this.#clock();
    return (this.#owned = all);
  }

  /** A pack is read again if it, or one that it extends, has changed, or if a folder has come or gone. */
  #current(name: string, names: readonly string[], earlier: readonly OwnedPack[]): OwnedPack {
    const stamp = (folders: readonly string[]): string => [...names, ...folders.map(stampOf)].join('/');
    const known = this.#read.get(name);
    if (known?.stamp === stamp(known?.folders ?? [])) return known.owned;
    const [id, folder] = [name.normalize().toLowerCase(), join(this.#path, name)];
    const { pack, game, faults, folders } = readOwnedPack(this.#rulesets, folder);
    const message = idFault(id, earlier, game);
    const owned = message
      ? { id, game, faults: [{ place: { folder, file: '' }, message }, ...faults] }
      : { id, game, faults, pack: pack && listed(pack.ruleset, id, pack.sealed, false) };
    this.#read.set(name, { stamp: stamp(folders), folders, owned });
    const summary = (one?: OwnedPack): string => JSON.stringify([one?.pack?.sealed.hash, one?.faults]);
    if (summary(owned) !== summary(known?.owned)) this.#onRead(owned);
    return owned;
  }
}
