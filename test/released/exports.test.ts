import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { MAX_PARTS, measureJson } from '../../src/matches/history/bounded-json.ts';
import { verify, type Verdict } from '../../src/matches/history/verify.ts';
import { MAX_FILE_BYTES } from '../../src/sandbox/interactions.ts';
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

  test('is fair, or was played under rules that have changed', () => {
    const { kind, message } = verdictOn(file);
    expect(kind, message).toBe(rulesChanged ? 'other rules' : 'fair');
  });

  test('would be read if it were as long as Discord lets a file be', () => {
    const text = textOf(file);
    expect((measureJson(text).parts * MAX_FILE_BYTES) / text.length).toBeLessThan(MAX_PARTS);
  });

  test('is not fair once the events of a move are taken out', () => {
    const forged = JSON.parse(textOf(file));
    forged.moves.find(({ events }) => events.length > 0).events = [];
    const { kind, message } = verify(games, JSON.stringify(forged));
    expect(kind).toBe(rulesChanged ? 'other rules' : 'differs');
    expect(message).not.toContain('replay exactly');
  });
});

test('every export replays exactly, but those that meet a corrected rule', () => {
  const differing = files.filter((file) => !verdictOn(file).message.includes('replay exactly'));
  expect(differing).toEqual([
    'silver_freedom_4_arsenal-full.json.gz',
    'zeds_standard_1_command-together.json.gz',
    'zeds_standard_1_command-together_difficulty-easy.json.gz',
    'zeds_standard_1_difficulty-easy.json.gz',
    'zeds_standard_1_difficulty-hard.json.gz',
  ]);
});
