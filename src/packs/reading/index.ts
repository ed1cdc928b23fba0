import { z } from 'zod';
import type { Ruleset } from '../../engine/index.ts';
import type { SealedPack } from '../../engine/pack/ruleset.ts';
import { PACK_FORMAT, packHead, seal } from '../../engine/pack/sealing.ts';
import { faultLine, type Fault, type Place, type Report } from '../fault.ts';
import { kilobytes, LIMIT } from '../limits.ts';
import { assetsIn, iconFault } from './assets.ts';
import { checkComponents, parseValues, shapesFor } from './components.ts';
import { readLayers, type Locate } from './layers.ts';
import { squash, textAt, type Mapping } from './tree.ts';
import { valuesOf } from './values.ts';

export interface SoundPack {
  readonly ruleset: Ruleset;
  readonly sealed: SealedPack;
  /** By hash. */
  readonly picturePlaces: ReadonlyMap<string, Place>;
}

export interface Reading {
  /** Only if there are no faults. */
  readonly pack?: SoundPack;
  /** The game that it says it is for, if it gets that far. */
  readonly game?: string;
  readonly faults: readonly Fault[];
  /** Its own, and those of the packs that it extends. */
  readonly folders: readonly string[];
}

export interface Reader {
  readonly rulesets: readonly Ruleset[];
  readonly locate: Locate;
  /** Sound components of a game. Without it the pack is trusted, and only its schema is checked. */
  readonly model?: (ruleset: Ruleset) => unknown;
}

/** More would only bury the first. */
const MOST_FAULTS = 200;

export const headSchema = z.strictObject({
  ...packHead,
  extends: z.string().optional().describe('The id of a pack to start from, stating only what differs'),
});

function part(tree: Mapping, head: boolean): Mapping {
  return {
    ...tree,
    entries: new Map([...tree.entries].filter(([key]) => Object.hasOwn(headSchema.shape, key) === head)),
  };
}

function rulesetOf(tree: Mapping, rulesets: readonly Ruleset[], report: Report): Ruleset | undefined {
  const placeOf = (key: string): Place => tree.entries.get(key)?.place ?? tree.place;
  if (Number(textAt(tree, 'format')) > PACK_FORMAT) {
    report(placeOf('format'), 'This pack is for a newer release. Upgrade Deadletter to use it.');
    return undefined;
  }
  const ruleset = rulesets.find(({ id }) => id === squash(textAt(tree, 'game') ?? ''));
  if (!ruleset) report(placeOf('game'), `"game" must be one of: ${rulesets.map(({ id }) => id).join(', ')}.`);
  return ruleset;
}

function read(
  path: string,
  { rulesets, locate, model }: Reader,
  report: Report,
): Pick<Reading, 'pack' | 'game'> {
  const layers = readLayers(path, locate, report);
  const ruleset = layers && rulesetOf(layers.tree, rulesets, report);
  if (!layers || !ruleset) return {};
  const assets = assetsIn(layers.folders, report);
  const headValues = valuesOf(part(layers.tree, true), shapesFor(headSchema), assets, report);
  const head = parseValues(headSchema, headValues, report).data;
  const values = valuesOf(part(layers.tree, false), shapesFor(ruleset.schema), assets, report);
  for (const { name, place } of model ? values.icons.slice(0, 1000) : []) {
    const fault = iconFault(name);
    if (fault) report(place, fault);
  }
  const components = model
    ? checkComponents(ruleset, values, () => model(ruleset), report)
    : parseValues(ruleset.schema, values, report).data;
  const game = ruleset.id;
  if (!head || components === undefined) return { game };
  const sealed = seal({ ...head, game, components }, assets.pictures);
  if (Buffer.byteLength(sealed.json) > LIMIT.sealedBytes)
    report(
      { folder: path, file: '' },
      `Written out in full, this pack is over ${kilobytes(LIMIT.sealedBytes)}.`,
    );
  return { game, pack: { ruleset, sealed, picturePlaces: assets.picturePlaces } };
}

class Enough extends Error {}

/** Reads the pack in a folder. It never throws: whatever is wrong comes back as faults, in the order of the files. */
export function readPack(path: string, reader: Reader): Reading {
  const found = new Map<string, Fault>();
  const whole = { folder: path, file: '' };
  let reading: Pick<Reading, 'pack' | 'game'> = {};
  const folders = [path];
  const locate: Locate = (id, from) => {
    const folder = reader.locate(id, from);
    if (folder !== undefined) folders.push(folder);
    return folder;
  };
  try {
    reading = read(path, { ...reader, locate }, (place, message) => {
      found.set(faultLine({ place, message }), { place, message });
      if (found.size >= MOST_FAULTS) throw new Enough();
    });
  } catch (error) {
    const message =
      error instanceof Enough
        ? `Only the first ${MOST_FAULTS} faults are listed.`
        : `The game could not check this pack: ${String(error).slice(0, 200)}`;
    found.set('', { place: whole, message });
  }
  const order = ({ place }: Fault): string => `${place.folder}/${place.file}:${place.line ?? 0}`;
  const faults = [...found.values()].sort((a, b) =>
    order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
  return faults.length > 0 ? { game: reading.game, faults, folders } : { ...reading, faults, folders };
}
