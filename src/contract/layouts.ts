import assert from 'node:assert/strict';
import { controlsIn, MOVE_ROWS, type Game, type Layout, type LayoutInput } from '../engine/index.ts';
import { assertWithin } from './lengths.ts';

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
    assert.ok(layout, `a control opens the page ${page ?? 'first'}, which the layout does not have`);
    pages.set(page, { layout, taps });
    for (const row of layout.rows)
      for (const control of controlsIn({ rows: [row] }))
        if ('page' in control) reach(control.page, taps + ('buttons' in row ? 1 : 2));
  };
  reach(undefined, 0);
  return pages;
}

/** The fewest taps that make a move, confirming included. By way of More it takes three, or five in a long list. */
export function tapsTo(game: Game, input: LayoutInput<unknown>, text: string): number {
  const ways = [...pagesOf(game, input).values()].flatMap(({ layout, taps }) =>
    layout.rows
      .filter((row) =>
        controlsIn({ rows: [row] }).some((control) => 'move' in control && control.move === text),
      )
      .map((row) => taps + ('buttons' in row ? 1 : 2)),
  );
  const confirmed = input.moves.some((move) => move.text === text && move.confirm !== undefined);
  return Math.min(input.moves.length > 25 ? 5 : 3, ...ways) + Number(confirmed);
}

/** Each page fits Discord, and offers only legal moves. */
export function checkLayout(game: Game, input: LayoutInput<unknown>): void {
  if (!game.layout) return;
  assert.equal(game.layout({ ...input, page: 'no-such-page' }), undefined, 'the layout makes up a page');
  for (const [page = 'first', { layout }] of pagesOf(game, input)) {
    assert.match(page, /^[a-z0-9-]{1,30}$/);
    assert.ok(layout.rows.length <= MOVE_ROWS, `the page ${page} has too many rows`);
    for (const row of layout.rows) {
      const { length } = controlsIn({ rows: [row] });
      assert.ok(
        length > 0 && length <= ('buttons' in row ? 5 : 25),
        `the page ${page} has a row of ${length}`,
      );
    }
    const targets = (rows: Layout['rows']): string[] =>
      controlsIn({ rows }).flatMap((control) =>
        'why' in control ? [] : 'move' in control ? control.move : `>${control.page}`,
      );
    const buttons = layout.rows.filter((row) => 'buttons' in row);
    for (const some of [buttons, ...layout.rows.map((row) => [row])].map(targets))
      assert.equal(new Set(some).size, some.length, `the page ${page} has a control twice: ${some.join()}`);
    for (const control of controlsIn(layout)) {
      assert.doesNotMatch(JSON.stringify(control), /"label":""|undefined|NaN|\[object /);
      assertWithin(control.label, 80, 'a label');
      assertWithin(control.detail ?? '', 100, 'a detail');
      if ('move' in control)
        assert.ok(
          input.moves.some(({ text }) => text === control.move),
          `${control.move} is not legal`,
        );
    }
  }
}
