import type { Control, ControlRow } from '../controls.ts';
import type { Game } from '../game.ts';
import { offeredMoves } from '../moves.ts';
import { seatNumbers } from '../play.ts';

const buttonsIn = (rows: readonly ControlRow[]): Control[] =>
  rows.flatMap((row) => ('buttons' in row ? row.buttons : []));

/** One for a move that has a button on the panel's first page, and two for any that must be looked for. */
export function tapsFor(game: Game, state: unknown, move: string): number {
  const moves = offeredMoves(game, state, 0, seatNumbers);
  const layout = game.layout?.({ view: game.view(state, 0), moves, names: seatNumbers });
  const isShown = buttonsIn(layout?.rows ?? []).some((button) => 'move' in button && button.move === move);
  return isShown ? 1 : 2;
}
