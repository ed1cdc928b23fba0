import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import { z } from 'zod';
import { nearest } from '../engine/typing.ts';
import { isPostgres } from '../store/address.ts';
import { addressFault, locateDatabase } from './database-url.ts';
import { UsageProblem } from './problem.ts';
import { MAX_SHARDS, shardingOf } from './sharding.ts';
import { readTextFile } from './text-file.ts';

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};

const DEFAULT_DATABASE = 'file:./data/deadletter.db';

const LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

/** What else the developer portal offers to copy. */
const NOT_TOKENS = {
  'Client Secret': /^[\w-]{32}$/,
  'Application ID': /^\d{17,20}$/,
  'Public Key': /^[0-9a-f]{64}$/i,
};

function tokenFault(text: string): string | undefined {
  const [mistaken] = Object.entries(NOT_TOKENS).find(([, shape]) => shape.test(text)) ?? [];
  if (mistaken) return `looks like the ${mistaken}. The token is under Bot, behind Reset Token`;
  return /^[\w.=+/-]+$/.test(text) ? undefined : 'has a space or a stray character in it. Paste it again';
}

const token = z
  .string()
  .transform((text) => text.replace(/^bot\s+/i, ''))
  .superRefine((text, context) => {
    const fault = tokenFault(text);
    if (fault) context.addIssue(fault);
  });

const schema = z.object({
  DISCORD_TOKEN: token.optional(),
  DATABASE_URL: z
    .string()
    .superRefine((url, context) => {
      const fault = addressFault(url);
      if (fault) context.addIssue(fault);
    })
    .default(DEFAULT_DATABASE),
  SHARD_COUNT: whole(1, MAX_SHARDS).optional(),
  SHARDS: z.string().optional(),
  DISCORD_REQUESTS_PER_SECOND: whole(1, 100_000).default(50),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  PACKS_DIR: z.string().default('./packs'),
  SANDBOX_PORT: whole(0, 65535).default(4747),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
    .default('info'),
  RATE_LIMIT_PER_MINUTE: whole(0, 1_000_000).default(240),
  MAX_GAMES_PER_USER: whole(1, 1_000_000).default(50),
  MAX_GAMES_PER_SERVER: whole(1, 1_000_000).default(500),
  OPERATOR_CONTACT: z
    .string()
    .regex(/^[^`\p{Cc}]{1,100}$/u, 'must be one line of up to 100 characters, with no backtick')
    .optional(),
  PRIVACY_URL: z
    .url({
      protocol: /^https?$/,
      normalize: true,
      error: 'must be an address such as https://example.org/privacy',
    })
    .max(300, 'must be an address of up to 300 characters')
    .optional(),
  DELETE_SERVER_DATA_AFTER_DAYS: whole(1, 3650).optional(),
  WORKER_THREADS: whole(0, 16).default(1),
  METRICS_PORT: whole(0, 65535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
});

export const SETTING_NAMES = Object.keys(schema.shape);

export type Settings = z.infer<typeof schema>;

/** Names that other bots use for the token. */
const TOKEN_ALIASES = ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'CLIENT_TOKEN'];

const INVISIBLE = /[\u200b\ufeff]/g;

/** Quotes that the parser leaves: typographic ones, and those that a service manager passes through. */
function unquoted(value: string): string {
  return value
    .replace(INVISIBLE, '')
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’]$/, '$1')
    .trim();
}

/** A slip in a name must not pass as "not set": the bot would open the sandbox, or start on an empty database. */
function requireKnownSpelling(name: string): void {
  if (SETTING_NAMES.includes(name)) return;
  const meant = TOKEN_ALIASES.includes(name) ? 'DISCORD_TOKEN' : nearest(name, SETTING_NAMES);
  if (meant) throw new UsageProblem(`.env sets ${name}, which is not a setting. Did you mean ${meant}?`);
}

/** A line at a time, so that an empty `DISCORD_TOKEN=` left from the example cannot cancel the one above it. */
function entriesOf(text: string): Map<string, string> {
  const lines = text
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r\n?|\n/);
  const entries = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [entry] = Object.entries(parseEnv(line.replace(/^\s*(set\s+|\$env:)/i, '')));
    if (!entry)
      throw new UsageProblem(
        `Line ${index + 1} of .env is not a setting. Write it as NAME=value in UTF-8, or start it with #.`,
      );
    const [name, value] = [entry[0].toUpperCase(), unquoted(entry[1])];
    requireKnownSpelling(name);
    if (value) entries.set(name, value);
  }
  return entries;
}

export interface Loaded {
  readonly settings: Settings;
  /** What the operator may have meant to take effect, and does not. A line each. */
  readonly notes: readonly string[];
}

/** The environment wins over `.env` in the working directory. An empty value counts as not set. */
export function loadSettings(env: NodeJS.ProcessEnv, folder: string): Loaded {
  const path = resolve(folder, '.env');
  const file = entriesOf(existsSync(path) ? readTextFile(path, 2 ** 20) : '');
  const given = SETTING_NAMES.map((name) => [name, unquoted(env[name] ?? '') || file.get(name)] as const);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  const [issue] = error?.issues ?? [];
  if (!data) throw new UsageProblem(`${String(issue?.path[0])} ${issue?.message ?? 'is wrong'}.`);
  const notes = [...file.keys()]
    .filter((name) => !SETTING_NAMES.includes(name))
    .map((name) => `.env sets ${name}, which Deadletter does not use.`);
  if (existsSync(`${path}.txt`)) notes.push('.env.txt is not read. Rename it to .env.');
  shardingOf(data);
  const { note } = locateDatabase(fileUrl(data), folder, env);
  if (note) notes.push(note);
  return { settings: data, notes };
}

function fileUrl({ DATABASE_URL }: Settings): string {
  return isPostgres(DATABASE_URL) ? DEFAULT_DATABASE : DATABASE_URL;
}

/** The SQLite file, beside which the bot keeps its other files. With PostgreSQL, where that would be by default. */
export function databasePath(settings: Settings, folder: string): string {
  return locateDatabase(fileUrl(settings), folder, process.env).path;
}

export function databaseAddress(settings: Settings, folder: string): string {
  return isPostgres(settings.DATABASE_URL) ? settings.DATABASE_URL : databasePath(settings, folder);
}
