import { describe, expect, test } from 'vitest';
import { checkPack } from '../../../src/cli/pack/check.ts';
import { runTrials } from '../../../src/cli/pack/trials.ts';
import { winRates } from '../../../src/cli/pack/win-rates.ts';
import { UsageProblem } from '../../../src/cli/problem.ts';
import { games } from '../../../src/games/index.ts';
import { lastDoor } from '../../support/last-door/game.ts';
import { smallPack } from './packs.ts';

const quiet = () => undefined;

test('faults in the files are told by file and line', async () => {
  const checked = checkPack(games, smallPack('lootCrads: {}'), {});
  await expect(checked).rejects.toThrow(UsageProblem);
  await expect(checked).rejects.toThrow(/pack\.yaml:7: "lootCrads" means nothing here/);
});

test('a variant that the built-in pack lacks is set beside its first, if that takes as many players', () => {
  const other = { ...lastDoor.variants[0], id: 'other' };
  const beside = (variant) => winRates(lastDoor, { ...lastDoor, variants: [variant] }, 20, quiet);
  expect(beside(other)).toMatch(/4 players \(beside other\)\n {2}.* wins? +\d+% ±\d+ +\d+% ±\d+$/m);
  expect(beside({ ...other, players: { min: 1, max: 1 } })).toMatch(/4 players\n {2}.* wins? +\d+% ±\d+$/m);
});

test('a game that keeps a score gives its mean', () => {
  const scored = { ...lastDoor, outcome: (state) => lastDoor.outcome(state) && { winners: [], score: 7 } };
  expect(winRates(scored, scored, 3, quiet)).toMatch(/mean score +7.0 +7.0$/m);
});

test("a fault in what is inherited is put to the owner's own file", async () => {
  await expect(checkPack(games, smallPack('zombieCards: { seek-5: { seek: 6 } }'), {})).rejects.toThrow(
    /pack\/pack\.yaml: .*seek-6.* inherited from hide-1 \(zombie-cards\.yaml, line \d+\)/,
  );
});

test('an unknown variant is refused with those that there are', async () => {
  await expect(checkPack(games, smallPack(), { variant: 'nope' })).rejects.toThrow('variants: standard.');
});

describe('a breach is told once, in words', () => {
  const faultsOf = async (changes) => (await runTrials({ ...lastDoor, ...changes }, quiet)).faults;
  const worded = (changes) => ({ wording: { ...lastDoor.wording, ...changes } });

  test('a screen that is too long', async () => {
    expect(await faultsOf(worded({ hand: () => 'axe '.repeat(500) }))).toEqual([
      expect.stringMatching(
        /^In "standard" with 1 player, at the start: .* 1800 characters in the hand, and this has 2000: .* Shorten/,
      ),
    ]);
  });

  test('a page of the rules that is too long', async () => {
    const topics = [{ id: 'items', title: 'Items', text: 'x'.repeat(1801) }];
    expect(await faultsOf({ ...worded({ topics }), pictures: undefined })).toEqual([
      expect.stringContaining('the rules page "items", and this has 1801'),
    ]);
  });

  test('a player with no move', async () => {
    expect(await faultsOf({ verbs: [] })).toEqual([expect.stringContaining('has no move to make')]);
  });

  test('a game that never ends', async () => {
    const verbs = lastDoor.verbs.map((verb) => ({ ...verb, apply: () => undefined }));
    const { faults } = await runTrials({ ...lastDoor, verbs }, quiet, 50);
    expect(faults).toEqual([expect.stringContaining('had not ended after 50 moves')]);
  });

  test('a picture that cannot be drawn', async () => {
    const hand = () => {
      throw new RangeError('No room for card 9\n    at somewhere');
    };
    const pictures = async () => ({ ...(await lastDoor.pictures()), hand });
    expect(await faultsOf({ pictures })).toEqual([
      expect.stringMatching(/^[^\n]*went wrong: No room for card 9\. Undo your changes[^\n]*$/),
    ]);
  });
});
