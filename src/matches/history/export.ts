import { z } from 'zod';
import { seedHash } from '../../engine/random.ts';
import { movesOf } from '../../store/moves.ts';
import type { Services } from '../services.ts';
import { message, Refusal } from '../../language/index.ts';
import { playOf, requireInstalled, requireUnsealed } from '../model/guards.ts';
import { isOpen, type Match } from '../model/match.ts';
import { readEvents, stateOf } from '../model/saves.ts';
import { haltingArray, smallRecord } from './bounded-json.ts';

export const EXPORT_FORMAT = 'deadletter-game';
export const EXPORT_VERSION = 2;

const hex256 = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hexadecimal digits');

const MAX_OPTIONS = 100;

const toldSchema = haltingArray(
  z.object({ event: z.unknown(), audience: z.union([z.literal('all'), haltingArray(z.number())]) }),
);

/** It reads files from anywhere, so no list or record in it may be one of zod's own. */
export const exportSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  version: z.literal([1, EXPORT_VERSION]),
  game: z.string(),
  /** The pack's JSON, as a string so that no tool reorders its cards. Without it, the game's first edition. */
  pack: z.string().optional(),
  /** The format of the game's events. Version 1 of the export leaves it out. */
  saveVersion: z.int().min(1).default(1),
  /** Each version of the rules that a move was made under. */
  rulesVersions: haltingArray(z.int()).refine((versions) => versions.length > 0),
  setup: z.object({ variant: z.string(), seats: z.int(), options: smallRecord(z.string(), MAX_OPTIONS) }),
  seed: hex256,
  seedHash: hex256,
  /** Whether each deck and each kind of roll had a stream of its own. */
  streams: z.boolean().default(false),
  /** Of a daily challenge. */
  score: z.int().optional(),
  opening: toldSchema,
  moves: haltingArray(z.object({ seat: z.int().min(0), move: z.string(), events: toldSchema })),
  /** Null for a game that was ended early. */
  winners: haltingArray(z.int()).nullable(),
});

/** A whole game with its seed. It names seats only: no user, name, channel or time. */
export type Export = z.infer<typeof exportSchema>;

export async function exportOf(services: Services, match: Match): Promise<string> {
  const { setup, seed, streams, winners } = playOf(match);
  if (isOpen(match)) throw new Refusal(message('export-too-soon'));
  requireInstalled(match);
  requireUnsealed(match, services.now());
  if (match.private?.fromPosition) throw new Refusal(message('private-no-export'));
  const rows = await movesOf(services.db, match.id);
  const [opening, ...moves] = rows.map((row) => ({
    seat: row.seat,
    move: row.text,
    events: readEvents(match.game, row),
  }));
  const head = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    game: match.game.id,
    saveVersion: match.game.saves.version,
    rulesVersions: [...new Set(rows.map(({ rulesVersion }) => rulesVersion))],
    setup,
    seed,
    seedHash: seedHash(seed),
    ...(streams && { streams: true, score: match.game.outcome(stateOf(match))?.score ?? 0 }),
    winners,
    opening: opening?.events ?? [],
    ...(match.game.pack && { pack: match.game.pack.sealed.json }),
  };
  // A move to a line keeps a long game readable and well inside Discord's upload limit.
  const fields = Object.entries(head).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`);
  return [
    '{',
    ...fields,
    '  "moves": [',
    moves.map((move) => `    ${JSON.stringify(move)}`).join(',\n'),
    '  ]',
    '}',
    '',
  ].join('\n');
}
