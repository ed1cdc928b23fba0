import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { imageDimensionsFromData } from 'image-dimensions';
import { z } from 'zod';
import { hashOf } from '../../engine/pack/sealing.ts';
import { nearest } from '../../engine/typing.ts';
import { quoted, type Place, type Report } from '../fault.ts';
import { kilobytes, LIMIT } from '../limits.ts';
import { findFile, readBytes, readText, type Folder } from './folder.ts';

/** What a pack's YAML points to. */
export interface Assets {
  readonly pictures: Readonly<Record<string, string>>;
  /** By hash. */
  readonly picturePlaces: ReadonlyMap<string, Place>;
  map(name: string, place: Place): { text: string; place: Place }[] | undefined;
  /** Gives its hash. */
  picture(name: string, place: Place): string | undefined;
}

let iconNames: readonly string[] | undefined;

export function iconFault(name: string): string | undefined {
  const path = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const schema = z.object({ icons: z.record(z.string(), z.unknown()) });
  iconNames ??= Object.keys(schema.parse(JSON.parse(readFileSync(path, 'utf8'))).icons);
  if (iconNames.includes(name)) return undefined;
  const near = name.length > 60 ? undefined : nearest(name, iconNames);
  const advice = near ? `Did you mean ${quoted(near)}?` : 'They are listed at game-icons.net.';
  return `There is no icon ${quoted(name)}. ${advice}`;
}

function pictureFault(bytes: Uint8Array): string | undefined {
  const size = imageDimensionsFromData(bytes);
  if (!size || !['png', 'jpeg', 'webp'].includes(size.type))
    return 'This is not a PNG, JPEG or WebP picture.';
  if (Math.max(size.width, size.height) > LIMIT.pictureSide)
    return `This is ${size.width} by ${size.height} pixels. Shrink it to ${LIMIT.pictureSide} or less each way.`;
  return undefined;
}

/** Blank lines above and below a map, and blanks at the end of a line, are no part of it. */
function rowsOf(text: string, file: Place, report: Report): ReturnType<Assets['map']> {
  const lines = text
    .split('\n')
    .map((line, index) => ({ text: line.trimEnd(), place: { ...file, line: index + 1 } }));
  const rows = lines.slice(
    lines.findIndex((line) => line.text !== ''),
    lines.findLastIndex((line) => line.text !== '') + 1,
  );
  const tabbed = rows.filter((row) => row.text.includes('\t'));
  for (const { place } of tabbed)
    report(place, 'A tab has no one width, so the map cannot be lined up. Use spaces.');
  return tabbed.length > 0 ? undefined : rows;
}

export function assetsIn(folders: readonly Folder[], report: Report): Assets {
  const pictures: Record<string, string> = {};
  const picturePlaces = new Map<string, Place>();
  let pictureBytes = 0;

  /** A file is looked for in the folder of the pack that names it, and is read once. */
  function reader<T>(
    read: (folder: Folder, file: Place) => T,
  ): (name: string, place: Place) => T | undefined {
    const known = new Map<string, T>();
    return (name, place) => {
      const folder = folders.find(({ path }) => path === place.folder);
      const file = folder && findFile(folder, name, place, report);
      if (!folder || !file) return undefined;
      const key = `${folder.path}/${file}`;
      if (!known.has(key)) known.set(key, read(folder, { folder: folder.path, file }));
      return known.get(key);
    };
  }

  return {
    pictures,
    picturePlaces,
    map: reader((folder, place) => {
      const text = readText(folder, place.file, report);
      return text === undefined ? undefined : rowsOf(text, place, report);
    }),
    picture: reader((folder, place) => {
      const bytes = readBytes(folder, place.file, LIMIT.pictureBytes, report);
      if (!bytes) return undefined;
      const tooMuch =
        picturePlaces.size >= LIMIT.pictures || pictureBytes + bytes.length > LIMIT.allPictureBytes;
      const fault = tooMuch
        ? `A pack may have ${LIMIT.pictures} pictures, and ${kilobytes(LIMIT.allPictureBytes)} of them in all.`
        : pictureFault(bytes);
      if (fault) {
        report(place, fault);
        return undefined;
      }
      const hash = hashOf(bytes);
      pictureBytes += bytes.length;
      pictures[hash] = bytes.toString('base64');
      picturePlaces.set(hash, place);
      return hash;
    }),
  };
}
