import { existsSync } from 'node:fs';
import { format, parse as parsePath, resolve } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import { z } from 'zod';
import { nearest } from '../engine/typing.ts';
import { UsageProblem } from './problem.ts';
import { readTextFile } from './text-file.ts';

const whole = (min: number, max: number): z.ZodType<number, string> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};

const LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const token = z
  .string()
  .transform((text) => text.replace(/^bot\s+/i, ''))
  .refine(
    (text) => !/^[\w-]{32}$/.test(text),
    'looks like the Client Secret. The token is under Bot, behind Reset Token',
  )
  .refine(
    (text) => !/^\d{17,20}$/.test(text),
    'looks like the Application ID. The token is under Bot, behind Reset Token',
  )
  .refine(
    (text) => !/^[0-9a-f]{64}$/i.test(text),
    'looks like the Public Key. The token is under Bot, behind Reset Token',
  )
  .refine((text) => /^[\w.=+/-]+$/.test(text), 'has a space or a stray character in it. Paste it again');

const schema = z.object({
  DISCORD_TOKEN: token.optional(),
  DATABASE_URL: z
    .string()
    .refine(
      (url) => /^file:./i.test(url) || !/^[a-z][a-z0-9+]+:|^:memory:/i.test(url),
      'must name a SQLite file, such as file:./data/deadletter.db',
    )
    .default('file:./data/deadletter.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  SANDBOX_PORT: whole(0, 65535).default(4747),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
    .default('info'),
  RATE_LIMIT_PER_MINUTE: whole(0, 1_000_000).default(240),
  MAX_GAMES_PER_USER: whole(1, 1_000_000).default(50),
  MAX_GAMES_PER_SERVER: whole(1, 1_000_000).default(500),
  WORKER_THREADS: whole(0, 16).default(1),
  METRICS_PORT: whole(0, 65535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
});

export const SETTING_NAMES = Object.keys(schema.shape);

export type Settings = z.infer<typeof schema>;

/** Names that other bots use for the token. */
const TOKEN_ALIASES = ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'CLIENT_TOKEN'];

/** Quotes that the parser leaves: typographic ones, and those that a service manager passes through. */
function unquoted(value: string): string {
  return value
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’]$/, '$1')
    .trim();
}

/** A slip in a name must not pass as "not set": the bot would open the sandbox, or start on an empty database. */
function entriesOf(text: string): Record<string, string> {
  const lines = text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s*(set\s+|\$env:)/i, ''));
  const stray = lines.findIndex(
    (line) => !/^\s*(#|$)/.test(line) && Object.keys(parseEnv(line)).length === 0,
  );
  if (stray >= 0)
    throw new UsageProblem(
      `Line ${stray + 1} of .env is not a setting. Write it as NAME=value, or start it with #.`,
    );
  const entries = Object.entries(parseEnv(lines.join('\n'))).map(
    ([name, value]) => [name.toUpperCase(), value] as const,
  );
  for (const [name] of entries.filter(([name]) => !SETTING_NAMES.includes(name))) {
    const meant = TOKEN_ALIASES.includes(name) ? 'DISCORD_TOKEN' : nearest(name, SETTING_NAMES);
    if (meant) throw new UsageProblem(`.env sets ${name}, which is not a setting. Did you mean ${meant}?`);
  }
  return Object.fromEntries(entries);
}

export interface Loaded {
  readonly settings: Settings;
  /** Names in `.env` that mean nothing to us. */
  readonly ignored: readonly string[];
}

/** The environment wins over `.env` in the working directory. An empty value counts as not set. */
export function loadSettings(env: NodeJS.ProcessEnv, folder: string): Loaded {
  const path = resolve(folder, '.env');
  const file = existsSync(path) ? entriesOf(readTextFile(path, 2 ** 20)) : {};
  const given = SETTING_NAMES.map(
    (name) => [name, unquoted(env[name] ?? file[name] ?? '') || undefined] as const,
  );
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  const [issue] = error?.issues ?? [];
  if (!data) throw new UsageProblem(`${String(issue?.path[0])} ${issue?.message ?? 'is wrong'}.`);
  return { settings: data, ignored: Object.keys(file).filter((name) => !SETTING_NAMES.includes(name)) };
}

export function databasePath({ DATABASE_URL }: Settings, folder: string): string {
  return resolve(folder, DATABASE_URL.replace(/^file:(\/\/(?=\/))?/i, '').replace(/\?.*$/, ''));
}

/** The sandbox keeps its own files beside the live database, and so can never open that. */
export function sandboxPath(live: string, ext: '.db' | '.chat'): string {
  const { dir, name } = parsePath(live);
  return format({ dir, name: `${name}.sandbox`, ext });
}
