import { createHash, createHmac, randomBytes } from 'node:crypto';

export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number;
  /** Apart from `below` so that a test can script the dice and leave the shuffles be. */
  die(sides: number): number;
}

/** The generator of a live game. Seed and counter are all that it needs to carry on. */
export interface SecureRandom extends Random {
  counter(): number;
}

const WORD = 2 ** 32;
const WORDS_PER_BLOCK = 8;

function fromWords(nextWord: () => number): Random {
  const below = (bound: number): number => {
    if (!Number.isInteger(bound) || bound < 1) throw new RangeError(`Cannot choose among ${bound} things`);
    // Words past the last whole multiple of the bound would favour the low results.
    const limit = WORD - (WORD % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
  return { below, die: (sides) => below(sides) + 1 };
}

/**
 * Word n is the (n mod 8)th big-endian word of HMAC-SHA256(seed, the decimal digits of floor(n / 8)).
 * Stored games and exports depend on this, so a known-answer test freezes it.
 */
export function secureRandom(seed: string, counter = 0): SecureRandom {
  const key = Buffer.from(seed, 'hex');
  let block: Buffer | undefined;
  const random = fromWords(() => {
    const place = counter % WORDS_PER_BLOCK;
    if (!block || place === 0) {
      block = createHmac('sha256', key)
        .update(String(Math.floor(counter / WORDS_PER_BLOCK)))
        .digest();
    }
    counter += 1;
    return block.readUInt32BE(place * 4);
  });
  return { ...random, counter: () => counter };
}

/** 256 secret bits, in hex. */
export function freshSeed(): string {
  return randomBytes(32).toString('hex');
}

/** Published when a game starts, so that its seed cannot be swapped afterwards. */
export function seedHash(seed: string): string {
  return createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
}

function scramble(value: number): number {
  let word = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return (word ^ (word >>> 15)) >>> 0;
}

/** For simulations, computer players and hints: quick and repeatable, and of no use for keeping secrets. */
export function quickRandom(seed: number): Random {
  let state = scramble(seed);
  return fromWords(() => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state);
  });
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random.below(items.length)] as T;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
