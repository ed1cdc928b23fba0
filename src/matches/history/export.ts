import { z } from 'zod';
import { seedHash } from '../../engine/random.ts';
import { movesOf } from '../../store/moves.ts';
import type { Services } from '../services.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf, readEvents, toldSchema } from '../model/saves.ts';
import { isOpen, type Match } from '../model/match.ts';

export const EXPORT_FORMAT = 'deadletter-game';
export const EXPORT_VERSION = 1;

const hex256 = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hexadecimal digits');

export const exportSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  version: z.literal(EXPORT_VERSION),
  game: z.string(),
  /** Each version of the rules that a move was made under. */
  rulesVersions: z.array(z.int()).min(1),
  setup: z.object({ variant: z.string(), seats: z.int(), options: z.record(z.string(), z.string()) }),
  seed: hex256,
  seedHash: hex256,
  opening: toldSchema,
  moves: z.array(z.object({ seat: z.int().min(0), move: z.string(), events: toldSchema })),
  /** Null for a game that was ended early. */
  winners: z.array(z.int()).nullable(),
});

/** A whole game with its seed. It names seats only: no user, name, channel or time. */
export type Export = z.infer<typeof exportSchema>;

export function seedHashOf(match: Match): string {
  return seedHash(playOf(match).seed);
}

export async function exportOf(services: Services, match: Match): Promise<string> {
  const { setup, seed, winners } = playOf(match);
  if (isOpen(match))
    throw new Refusal(
      'This game is still being played, and an export holds its secrets. Ask again once it is over.',
    );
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
    rulesVersions: [...new Set(rows.map(({ rulesVersion }) => rulesVersion))],
    setup,
    seed,
    seedHash: seedHash(seed),
    winners,
    opening: opening?.events ?? [],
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
