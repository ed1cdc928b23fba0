import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shelf } from '../../src/render/shelf.ts';

function shelfOf(room: number) {
  const gone: string[] = [];
  const kept = shelf<string>(room, (value) => gone.push(value));
  return { ...kept, gone, add: (key: string, size: number, cost: number) => kept.put(key, key, size, cost) };
}

test('what is cheapest to make again for its size goes first, though it is not the oldest', () => {
  const { add, gone } = shelfOf(10);
  add('dear', 2, 10);
  add('large', 6, 12);
  add('small', 2, 6);
  add('new', 2, 6);
  expect(gone).toEqual(['large']);
});

test('a dear thing that is never used again goes in the end, and one in use stays', () => {
  const { add, get, gone } = shelfOf(3);
  add('forgotten', 1, 20);
  add('used', 1, 2);
  for (let turn = 0; turn < 30; turn++) {
    add(`passing ${turn}`, 1, 1);
    expect(get('used')).toBe('used');
  }
  expect(gone).toContain('forgotten');
});

test('it never holds more than its room, and counts what it holds', () => {
  const puts = fc.array(fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 12 }), fc.nat(50)));
  const holds = fc.property(puts, (list) => {
    const { put, get, used } = shelf<number>(10, () => {});
    for (const [key, size, cost] of list) put(String(key), size, size, cost);
    const sizes = Array.from({ length: 21 }, (_, key) => get(String(key)) ?? 0);
    expect(used()).toBe(sizes.reduce((sum, size) => sum + size));
    expect(used()).toBeLessThanOrEqual(10);
  });
  fc.assert(holds, { seed: 1 });
});
