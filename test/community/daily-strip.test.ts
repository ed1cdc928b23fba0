import { expect, test } from 'vitest';
import { strip } from '../../src/ui/community/daily.ts';

test.each([
  [-3, 80, '⬛⬛⬛⬛⬛⬛⬛⬛'],
  [25, 80, '🟥🟥⬛⬛⬛⬛⬛⬛'],
  [79, 80, '🟨🟨🟨🟨🟨🟨🟨⬛'],
  [80, 80, '🟩🟩🟩🟩🟩🟩🟩🟩'],
  [81, 80, '🟩🟩🟩🟩🟩🟩🟩🟩⭐'],
  [500, 80, '🟩🟩🟩🟩🟩🟩🟩🟩⭐⭐⭐'],
  [0, 0, '🟩🟩🟩🟩🟩🟩🟩🟩'],
])('a score of %i against a par of %i is shared as %s', (score, par, squares) => {
  expect(strip(score, par)).toBe(squares);
});
