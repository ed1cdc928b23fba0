import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { liveDice, unspent } from '../../src/engine/dice.ts';
import { createReferee } from '../../src/engine/play.ts';
import { secureRandom } from '../../src/engine/random.ts';

const SEED = '0f'.repeat(32);

/** Rolls a d20 of each name in turn, as one move each, with only the counters carried between them. */
function rolls(streams: boolean, names: string[]) {
  let at = unspent(streams);
  return names.map((name) => {
    const { dice, spent } = liveDice(SEED, at);
    const roll = createReferee(dice).referee.chance.roll(name, 20, 'all');
    at = JSON.parse(JSON.stringify(spent()));
    return roll;
  });
}

test('without streams, every kind of roll takes the next number of one generator', () => {
  const random = secureRandom(SEED);
  expect(rolls(false, ['bite', 'attack', 'bite'])).toEqual([1, 2, 3].map(() => random.die(20)));
});

test('a stream is the generator whose seed is the HMAC of "stream" and its name', () => {
  const random = secureRandom(
    createHmac('sha256', Buffer.from(SEED, 'hex')).update('stream bite').digest('hex'),
  );
  const bites = Array<string>(12).fill('bite');
  expect(rolls(true, bites)).toEqual(bites.map(() => random.die(20)));
});

test('with streams, rolls of another kind change no bite', () => {
  const [first, , , second, , third] = rolls(true, ['bite', 'attack', 'attack', 'bite', 'spawn', 'bite']);
  expect([first, second, third]).toEqual(rolls(true, ['bite', 'bite', 'bite']));
});
