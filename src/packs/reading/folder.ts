import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quoted, type Place, type Report } from '../fault.ts';
import { kilobytes, LIMIT } from '../limits.ts';

/**
 * The plain files under a pack's folder, by their paths from it. Nothing else is ever opened, and no link is
 * followed, so no name in a pack can reach outside.
 */
export interface Folder {
  readonly path: string;
  readonly files: readonly string[];
  readonly links: readonly string[];
}

/** What editors, archives and version control leave about. */
const CLUTTER = /^(\.|__MACOSX$|~\$)/;

export function listFolder(path: string, report: Report): Folder | undefined {
  const folder = { path, files: [] as string[], links: [] as string[] };
  const folders = [''];
  let entries = 0;
  try {
    for (const under of folders) {
      for (const entry of readdirSync(join(path, under), { withFileTypes: true })) {
        if (CLUTTER.test(entry.name)) continue;
        if (++entries > LIMIT.files) {
          report(
            { folder: path, file: '' },
            `This holds over ${LIMIT.files} files. Is it the pack's own folder?`,
          );
          return undefined;
        }
        const kind = entry.isDirectory() ? folders : entry.isFile() ? folder.files : folder.links;
        kind.push(posix.join(under, entry.name));
      }
    }
  } catch {
    report(
      { folder: path, file: '' },
      'This is not a folder that can be opened. Check its name, and who may read it.',
    );
    return undefined;
  }
  folder.files.sort();
  return folder;
}

export const LINK_FAULT = 'is a link or a device. Put the file itself in the folder.';

/** The file that a name means, whatever its letter case and whichever way its slashes lean. */
export function findFile(folder: Folder, name: string, place: Place, report: Report): string | undefined {
  const wanted = posix.normalize(name.replaceAll('\\', '/'));
  const isWanted = (file: string): boolean => file.toLowerCase() === wanted.toLowerCase();
  const [file, other] = folder.files.includes(wanted) ? [wanted] : folder.files.filter(isWanted);
  if (file && !other) return file;
  if (other) report(place, `${quoted(name)} could be either of two files that differ only in letter case.`);
  else if (/^(\.\.\/|\/|[a-z]+:)/i.test(wanted))
    report(place, `${quoted(name)} is outside the pack's folder. Copy the file in, and give its name alone.`);
  else if (folder.links.some(isWanted)) report(place, `${quoted(name)} ${LINK_FAULT}`);
  else report(place, `There is no file called ${quoted(name)} in the pack's folder.`);
  return undefined;
}

export function readBytes(folder: Folder, file: string, most: number, report: Report): Buffer | undefined {
  const place = { folder: folder.path, file };
  const path = join(folder.path, file);
  try {
    const { size } = statSync(path);
    if (size <= most) return readFileSync(path);
    report(place, `This is ${kilobytes(size)}, over the limit of ${kilobytes(most)}.`);
  } catch {
    report(place, 'This cannot be read. Check who may open it.');
  }
  return undefined;
}

/** With `\n` between its lines, and ordinary spaces for those that do not break. */
export function readText(folder: Folder, file: string, report: Report): string | undefined {
  const bytes = readBytes(folder, file, LIMIT.textBytes, report);
  if (!bytes) return undefined;
  const text = legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').normalize();
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled < 0) return text;
  const line = text.slice(0, garbled).split('\n').length;
  report({ folder: folder.path, file, line }, 'This is not UTF-8 text. Save the file as UTF-8.');
  return undefined;
}
