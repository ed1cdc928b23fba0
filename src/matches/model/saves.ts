import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import type { Told } from '../../engine/play.ts';
import type { MoveRow } from '../../store/moves.ts';
import { parsed } from './json.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Play, Match } from './match.ts';

export const toldSchema = z.array(
  z.object({ event: z.unknown(), audience: z.union([z.literal('all'), z.array(z.number())]) }),
);

export function readState(game: Game, json: string, version: number): unknown {
  const { saves } = game;
  if (version > saves.version)
    throw new Error(`This ${game.id} state is from a newer release (format ${version})`);
  const stored = parsed(json, `This ${game.id} state`);
  const result = saves.schema.safeParse(
    version < saves.version ? saves.upgradeState?.(stored, version) : stored,
  );
  if (result.success) return result.data;
  throw new Error(`This ${game.id} state is damaged at "${result.error.issues[0]?.path.join('.') ?? ''}"`);
}

export function readEvents({ id, saves }: Game, move: MoveRow): Told<unknown>[] {
  const told = toldSchema.parse(parsed(move.events, `Move ${move.number} of ${id}`));
  if (move.saveVersion === saves.version) return told;
  return told.map(({ event, audience }) => ({
    audience,
    event: saves.upgradeEvent?.(event, move.saveVersion) ?? event,
  }));
}

export function playOf(match: Match): Play {
  if (match.play) return match.play;
  throw new Refusal(
    match.status === 'lobby'
      ? 'This game has not started yet. The host starts it with the Start button or `/game start`.'
      : 'This lobby closed before its game started. Open another with `/game new`.',
  );
}

export function stateOf(match: Match): unknown {
  return readState(match.game, match.state ?? '', playOf(match).saveVersion);
}
