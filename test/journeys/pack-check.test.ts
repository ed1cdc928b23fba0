import { expect, test } from 'vitest';
import { soundPack } from '../../src/cli/choose-game.ts';
import { checkPack } from '../../src/cli/pack/check.ts';
import { games } from '../../src/games/index.ts';
import { magentaPng, smallPack } from '../cli/pack/packs.ts';

test('a sound pack is given its win rates, its name and its hash', async () => {
  const folder = smallPack();
  const report = await checkPack(games, folder, { games: 4 });
  expect(report).toMatch(/^Wins in 4 games/);
  expect(report).toMatch(/standard, 3 players\n {2}horde wins +\d+% ±\d+ +\d+% ±\d+\n/);
  expect(report).toContain('"Small" is a sound pack for Hide and Seek.');
  expect(report).toContain(soundPack(games, folder).sealed.hash);
});

test('a picture that will not decode is a fault', async () => {
  const files = { 'axe.png': (await magentaPng()).subarray(0, 60) };
  const folder = smallPack('survivorCards: { axe: { picture: axe.png } }', files);
  await expect(checkPack(games, folder, {})).rejects.toThrow(
    /axe\.png: This picture is damaged.*\n1 fault\./,
  );
});
