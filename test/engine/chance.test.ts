import { describe, expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance.ts';
import { cut, pileOf, pileSize, putUnder, stackOn } from '../../src/engine/pile.ts';
import { freshSeed, quickRandom, secureRandom, seedHash, shuffled } from '../../src/engine/random.ts';

const SEED = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte)).toString('hex');
const rolls = (random, count) => Array.from({ length: count }, () => random.die(6));

describe('the live generator', () => {
  // The answers come from Python's hmac module, not from this code. Stored games depend on them.
  test('gives its known answers', () => {
    expect(rolls(secureRandom(SEED), 12)).toEqual([4, 2, 6, 3, 5, 3, 3, 6, 1, 5, 4, 2]);
    expect(secureRandom(SEED).below(2 ** 32)).toBe(982193937);
    expect(secureRandom(SEED, 8).below(2 ** 32)).toBe(2002891212);
    expect(seedHash(SEED)).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd');
  });

  test('carries on from a stored counter as if it had never stopped', () => {
    const first = secureRandom(SEED);
    const before = rolls(first, 5);
    expect([...before, ...rolls(secureRandom(SEED, first.counter()), 15)]).toEqual(
      rolls(secureRandom(SEED), 20),
    );
  });

  test('starts from 256 fresh bits', () => {
    expect(freshSeed()).toMatch(/^[0-9a-f]{64}$/);
    expect(freshSeed()).not.toBe(freshSeed());
  });
});

test.each([secureRandom(SEED), quickRandom(1)])('a shuffle makes every order about as likely', (random) => {
  const counts = new Map();
  for (let trial = 0; trial < 6000; trial++) {
    const order = shuffled(random, ['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('cards leave a pile from the top, and each look is noted with its audience', () => {
  const luck = { used: false, looks: [] };
  const chance = createChance(() => quickRandom(1), luck);
  const pile = pileOf(['a', 'b', 'c']);
  putUnder(pile, 'd');
  stackOn(pile, cut(pileOf(['x', 'y', 'z']), 2));
  expect(luck.used).toBe(false);
  expect(chance.peek(pile, [1])).toBe('x');
  expect(chance.drawMany(pile, 5, 'all')).toEqual(['x', 'y', 'a', 'b', 'c']);
  expect(chance.drawMany(pile, 5, [])).toEqual(['d']);
  expect([chance.draw(pile, [0]), pileSize(pile)]).toEqual([undefined, 0]);
  expect(luck).toEqual({ used: true, looks: [[1], 'all', [], [0]] });
});
