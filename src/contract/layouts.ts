import assert from 'node:assert/strict';
import { controlsIn, MOVE_ROWS, type Game, type Layout, type LayoutInput } from '../engine/index.ts';
import { pagesOf } from '../engine/taps.ts';
import { assertWithin } from './lengths.ts';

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
