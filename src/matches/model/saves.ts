import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import type { Told } from '../../engine/play.ts';
import type { MoveRow } from '../../store/moves.ts';
import { playOf, requireInstalled } from './guards.ts';
import { parsed } from './json.ts';
import type { Match } from './match.ts';

const toldSchema = z.array(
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

export function upgradeEvents({ saves }: Game, told: Told<unknown>[], version: number): Told<unknown>[] {
  if (version === saves.version) return told;
  return told.map(({ event, audience }) => ({
    event: saves.upgradeEvent?.(event, version) ?? event,
    audience,
  }));
}

export function readEvents(
  game: Game,
  move: Pick<MoveRow, 'number' | 'saveVersion' | 'events'>,
): Told<unknown>[] {
  const told = toldSchema.parse(parsed(move.events, `Move ${move.number} of ${game.id}`));
  return upgradeEvents(game, told, move.saveVersion);
}

export function stateOf(match: Match): unknown {
  const { saveVersion } = playOf(match);
  requireInstalled(match);
  const state = match.state ?? { json: '' };
  return (state.parsed ??= readState(match.game, state.json, saveVersion));
}

/** The state in the game's current format, whichever it was stored in. */
export function stateJson(match: Match): string {
  const current = playOf(match).saveVersion === match.game.saves.version;
  return current && match.state ? match.state.json : JSON.stringify(stateOf(match));
}

export function setState(match: Match, state: unknown): void {
  match.state = { json: JSON.stringify(state), parsed: state };
  playOf(match).saveVersion = match.game.saves.version;
}
