import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { verify, type Verdict } from '../../src/matches/history/verify.ts';
import { RELEASED, unzipped } from './fixtures.ts';

const files = readdirSync(`${RELEASED}exports`);

test('the exports cover every released game and variant', () => {
  expect(new Set(files.map((file) => file.split('_', 2).join(' '))).size).toBe(10);
});

const textOf = (file: string) => unzipped(`exports/${file}`).toString();

const verdicts = new Map<string, Verdict>();

function verdictOn(file: string) {
  if (!verdicts.has(file)) verdicts.set(file, verify(games, textOf(file)));
  return verdicts.get(file)!;
}

describe.each(files)('%s', (file) => {
  const { game, rulesVersions } = JSON.parse(textOf(file));
  const rulesChanged = games.find(({ id }) => id === game)!.rulesVersion > Math.min(...rulesVersions);

  test('verifies as fair, unless it meets a rule that has changed', () => {
    const { kind, message } = verdictOn(file);
    expect(rulesChanged ? ['fair', 'other rules'] : ['fair'], message).toContain(kind);
  });

  test('is not fair once the events of a move are taken out', () => {
    const forged = JSON.parse(textOf(file));
    forged.moves.find(({ events }) => events.length > 0).events = [];
    expect(verify(games, JSON.stringify(forged)).kind).toBe(rulesChanged ? 'other rules' : 'differs');
  });
});

test('most of the exports still verify as fair', () => {
  const fair = files.filter((file) => verdictOn(file).kind === 'fair');
  expect(fair.length).toBeGreaterThan(files.length / 2);
});
