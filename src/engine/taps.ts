import { controlsIn, type Layout, type LayoutInput } from './controls.ts';
import type { Game } from './game.ts';
import { offeredMoves } from './moves.ts';
import { riskAt, seatNumbers, type Attempt } from './play.ts';

interface Page {
  readonly layout: Layout;
  /** The fewest that open it. Opening a menu is a tap. */
  readonly taps: number;
}

/** Every page that taps can reach from the first. */
export function pagesOf(game: Game, input: LayoutInput<unknown>): Map<string | undefined, Page> {
  const pages = new Map<string | undefined, Page>();
  const reach = (page: string | undefined, taps: number): void => {
    if (taps >= (pages.get(page)?.taps ?? Infinity)) return;
    const layout = pages.get(page)?.layout ?? game.layout?.({ ...input, page });
    if (!layout)
      throw new Error(`a control opens the page ${page ?? 'first'}, which the layout does not have`);
    pages.set(page, { layout, taps });
    for (const row of layout.rows)
      for (const control of controlsIn({ rows: [row] }))
        if ('page' in control) reach(control.page, taps + ('buttons' in row ? 1 : 2));
  };
  reach(undefined, 0);
  return pages;
}

/** The taps that make a move, for each place where a page has it. */
export function waysTo(game: Game, input: LayoutInput<unknown>, text: string): number[] {
  return [...pagesOf(game, input).values()].flatMap(({ layout, taps }) =>
    layout.rows
      .filter((row) =>
        controlsIn({ rows: [row] }).some((control) => 'move' in control && control.move === text),
      )
      .map((row) => taps + ('buttons' in row ? 1 : 2)),
  );
}

/** One for a move that asks for a second tap, and otherwise none. */
export function tapsToConfirm(game: Game, state: unknown, attempt: Attempt): number {
  return Number(riskAt(game, state, attempt) !== undefined);
}

/** The fewest taps that make a move, confirming included. By way of More it takes three, or five in a long list. */
export function tapsTo(game: Game, state: unknown, attempt: Attempt): number {
  const view = game.view(state, attempt.seat);
  const moves = offeredMoves(game, state, attempt.seat, seatNumbers, view);
  const ways = waysTo(game, { view, moves, names: seatNumbers }, attempt.text);
  return Math.min(moves.length > 25 ? 5 : 3, ...ways) + tapsToConfirm(game, state, attempt);
}
