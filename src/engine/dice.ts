import { createHmac } from 'node:crypto';
import { secureRandom, type Random, type SecureRandom } from './random.ts';

/** Where luck comes from: one generator for everything, or one for each name that Chance is given. */
export type Dice = Random | ((name: string) => Random);

/** How much of a seed's luck has been used. */
export interface Spent {
  readonly counter: number;
  /** By name, in a game that gives each deck and each kind of roll a stream of its own. */
  readonly streams?: Readonly<Record<string, number>>;
}

export interface LiveDice {
  readonly dice: Dice;
  /** To be stored, so that the next move can carry on. */
  readonly spent: () => Spent;
}

export function unspent(streams: boolean): Spent {
  return streams ? { counter: 0, streams: {} } : { counter: 0 };
}

/** A seed that tells nothing of the secret, nor of any other label's. Stored games and exports depend on it. */
export function seedFrom(secret: string, label: string): string {
  return createHmac('sha256', Buffer.from(secret, 'hex')).update(label).digest('hex');
}

/** With streams, the third bite roll is the same however many attacks were rolled before it. */
export function liveDice(seed: string, { counter, streams }: Spent): LiveDice {
  if (!streams) {
    const random = secureRandom(seed, counter);
    return { dice: random, spent: () => ({ counter: random.counter() }) };
  }
  const opened = new Map<string, SecureRandom>();
  return {
    dice(name) {
      const stream = opened.get(name) ?? secureRandom(seedFrom(seed, `stream ${name}`), streams[name]);
      opened.set(name, stream);
      return stream;
    },
    spent() {
      const moved = [...opened].map(([name, stream]) => [name, stream.counter()] as const);
      return { counter, streams: { ...streams, ...Object.fromEntries(moved) } };
    },
  };
}
