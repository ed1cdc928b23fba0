import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { admission } from '../../src/discord/interactions/admission.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Four ask at once, where there is room for two. */
async function crowd() {
  const admit = admission(2);
  const inside = new Map();
  for (const name of ['a', 'b', 'c', 'd']) void admit().then((leave) => inside.set(name, leave));
  const after = async (milliseconds) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    return [...inside.keys()].join('');
  };
  expect(await after(0)).toBe('ab');
  return { inside, after };
}

test('each who leaves lets in the one who has waited longest', async () => {
  const { inside, after } = await crowd();
  inside.get('b')();
  expect(await after(0)).toBe('abc');
});

test('work that hangs keeps nobody out for more than a second', async () => {
  const { after } = await crowd();
  expect(await after(999)).toBe('ab');
  expect(await after(1)).toBe('abcd');
});
