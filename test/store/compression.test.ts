import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  compressEvents,
  compressState,
  expandEvents,
  expandState,
  stateAsText,
  stateFromText,
} from '../../src/store/compression.ts';
import { CHAIN_LENGTH, SnapshotChain } from '../../src/store/snapshots.ts';

const stateAfter = (move: number) =>
  JSON.stringify({
    move,
    cards: Array.from({ length: 40 }, (_, card) => createHash('md5').update(String(card)).digest('hex')),
  });

test('any JSON comes back as it went in', () => {
  const json = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.stringify([value]));
  fc.assert(
    fc.property(json, json, (one, earlier) => {
      expect(expandEvents(compressEvents(one))).toBe(one);
      expect(stateFromText(stateAsText(one))).toBe(one);
      expect(stateFromText(one)).toBe(one);
      expect(expandState(compressState(one, earlier), earlier)).toBe(one);
      expect(expandState(compressState(one), earlier)).toBe(one);
      expect(expandState(deflateRawSync(one), earlier)).toBe(one);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('the samples that stored rows refer to never change', () => {
  const hashOf = (file: string) =>
    createHash('sha256')
      .update(readFileSync(new URL(`../../assets/${file}`, import.meta.url)))
      .digest('hex');
  expect(['event-samples-1.txt', 'state-samples-1.txt'].map(hashOf)).toEqual([
    '236d087521459ed46c162863e69893edad195620fa07bbda5c777ab2bd6a4064',
    '2075a3b1f9613e5102f6efa48d3487e5aa73abe22ed11713ed3d040059fdf443',
  ]);
  expect(expandEvents(Buffer.from('01c3d382c7a30b00', 'hex'))).toBe(
    '[{"event":{"kind":"moved","seat":1},"audience":"all"}]',
  );
});

test('a difference is small, and cannot be read against another state', () => {
  const difference = compressState(stateAfter(2), stateAfter(1));
  expect(difference.length).toBeLessThan(compressState(stateAfter(2)).length / 10);
  expect(expandState(difference, stateAfter(3))).toBe('');
});

test('a damaged snapshot spoils only the rest of its chain', () => {
  const states = Array.from({ length: 2 * CHAIN_LENGTH }, (_, move) => stateAfter(move));
  const [writer, reader] = [new SnapshotChain(), new SnapshotChain()];
  const stored = states.map((state) => writer.write(state));
  stored[3][8] ^= 1;
  expect(stored.map((bytes) => reader.read(bytes))).toEqual(states.fill('', 3, CHAIN_LENGTH));
});

test("a match's damaged state survives being loaded and saved", () => {
  const damaged = stateAsText(stateAfter(1)).slice(0, 99);
  expect(stateFromText(stateAsText(stateFromText(damaged)))).toBe(damaged);
});
