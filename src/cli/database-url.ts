import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { format, parse, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { isPostgres } from '../store/address.ts';
import type { Shards } from '../store/shards.ts';
import { UsageProblem } from './problem.ts';

const SHELL_VARIABLE = /\$([A-Za-z_]\w*)|\$\{(\w+)\}/g;
const WINDOWS_VARIABLE = /%([A-Za-z_]\w{2,})%/g;
const FULL_URL = /^file:\/\/(localhost)?(?=\/)/i;
const DRIVE = /^\/?(?=[a-z]:[/\\])/i;

export interface Location {
  readonly path: string;
  /** Set if this is not the path that the setting means. */
  readonly note?: string;
}

/** A character that ends part of a URL would have the rest of a password read as the host or the database. */
export function isServerUrl(url: string): boolean {
  return /^postgres(ql)?:\/\/([^/?#]*@)?[^/?#@\s]*\/[^/?#@\s]+(\?[^#]*)?$/i.test(url) && URL.canParse(url);
}

export const SERVER_URL_FORM =
  'postgresql://USER:PASSWORD@HOST:5432/DATABASE, with any #, / or ? in the password written as %23, %2F or %3F';

export function addressFault(url: string): string | undefined {
  if (isPostgres(url)) return isServerUrl(url) ? undefined : `must have the form ${SERVER_URL_FORM}`;
  return /^(?!file:.)[a-z][a-z0-9+]+:|:memory:|[/\\]$/i.test(url)
    ? 'must name a SQLite file, such as file:./data/deadletter.db, or begin with postgresql://'
    : undefined;
}

/** The sandbox keeps its own files beside the live database, and so can never open that. */
export function sandboxPath(live: string, ext: '.db' | '.chat'): string {
  const { dir, name } = parse(live);
  return format({ dir, name: `${name}.sandbox`, ext });
}

/** Processes that run different shards may share a folder. */
export function alertPath(live: string, sharding: Shards | undefined): string {
  const [first = 0] = sharding?.ids ?? [];
  return `${live}${first === 0 ? '' : `.shard-${first}`}.alerts`;
}

function bare(url: string): string {
  return url.replace(/^file:(\/\/)?/i, '').replace(/\?.*$/, '');
}

function inFolder(folder: string, path: string): string {
  return resolve(
    folder,
    path.replace(/^~(?=[/\\])/, () => homedir()),
  );
}

function pathMeant(url: string, env: NodeJS.ProcessEnv): string {
  const valueOf = (written: string, name: string): string => {
    const value = env[name] ?? (name === 'HOME' ? homedir() : '');
    if (value) return value;
    throw new UsageProblem(`DATABASE_URL has ${written} in it, which is not set. Write the path in full.`);
  };
  // Between double quotes in .env, the \n of \new and the \r of \rooms are read as line breaks.
  const typed = url.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  const expanded = bare(typed.replace(FULL_URL, '')).replace(
    SHELL_VARIABLE,
    (written, plain?: string, braced?: string) => valueOf(written, plain ?? braced ?? ''),
  );
  const path = FULL_URL.test(typed) ? unescape(expanded) : expanded.replace(WINDOWS_VARIABLE, valueOf);
  if (process.platform === 'win32') return path.replace(DRIVE, '');
  if (DRIVE.test(path) || path.includes('\\'))
    throw new UsageProblem(
      'DATABASE_URL is a Windows path. Write one for this machine, such as file:./data/deadletter.db.',
    );
  return path;
}

function shown(path: string): string {
  return /[\n\r]/.test(path) ? JSON.stringify(path) : path;
}

/** The file that DATABASE_URL means, unless there is already a database where its very letters lead. */
export function locateDatabase(url: string, folder: string, env: NodeJS.ProcessEnv): Location {
  const literal = inFolder(folder, bare(url));
  const inUse = existsSync(literal) || existsSync(sandboxPath(literal, '.db'));
  let advice: string;
  try {
    const meant = inFolder(folder, pathMeant(url, env));
    if (!inUse || meant === literal) return { path: meant };
    advice = `To use ${meant}, stop the bot and move the files there.`;
  } catch (error) {
    if (!inUse) throw error;
    advice = 'To tidy this up, stop the bot, move the files, and write their path in full.';
  }
  return {
    path: literal,
    note: `DATABASE_URL is taken letter for letter, as there is already a database at ${shown(literal)}. ${advice}`,
  };
}
