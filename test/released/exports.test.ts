import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { RELEASED, unzipped } from './fixtures.ts';

const files = readdirSync(`${RELEASED}exports`);

test('the exports cover every released game and variant', () => {
  expect(new Set(files.map((file) => file.split('_', 2).join(' '))).size).toBe(10);
});

describe.each(files)('%s', (file) => {
  const text = unzipped(`exports/${file}`).toString();

  test('verifies as fair: its seed and moves give the same events and winners', () => {
    const verdict = verify(games, text);
    expect(verdict.kind, JSON.stringify(verdict)).toBe('fair');
  });

  test('is not fair once the events of a move are taken out', () => {
    const forged = JSON.parse(text);
    forged.moves.find(({ events }) => events.length > 0).events = [];
    expect(verify(games, JSON.stringify(forged)).kind).toBe('differs');
  });
});
