import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { previewPack } from '../../../src/cli/pack/preview.ts';
import { games } from '../../../src/games/index.ts';
import { PackLibrary } from '../../../src/packs/index.ts';
import { hasIcon } from '../../../src/render/index.ts';
import { MAGENTA, magentaPng, smallPack } from './packs.ts';

const WITH_PICTURE = 'survivorCards: { axe: { picture: axe.png } }';

test("it draws the board and the owner's picture, where the bot will not take them for a pack", async () => {
  const folder = smallPack(WITH_PICTURE, { 'axe.png': await magentaPng() });
  const out = join(dirname(folder), '_pack-preview');
  const paths = await previewPack(games, folder, {});
  expect(paths).toEqual(
    ['board-standard', 'cards-survivorCards', 'cards-zombieCards', 'cards-lootCards', 'cards-fightCards'].map(
      (name) => join(out, `${name}.png`),
    ),
  );
  expect((await sharp(paths[0]).metadata()).format).toBe('png');

  const pixels = await sharp(paths[1]).raw().toBuffer();
  expect(pixels.includes(Buffer.from(Array(50).fill(MAGENTA).flat()))).toBe(true);

  expect(readdirSync(folder).sort()).toEqual(['axe.png', 'pack.yaml']);
  const library = new PackLibrary(games, dirname(folder), Date.now, () => undefined);
  expect(library.owned().map(({ id }) => id)).toEqual(['pack']);
});

test('a damaged picture is named, and nothing is drawn', async () => {
  const folder = smallPack(WITH_PICTURE, { 'axe.png': (await magentaPng()).subarray(0, 60) });
  const out = join(dirname(folder), 'out');
  await expect(previewPack(games, folder, { out })).rejects.toThrow(/axe\.png: This picture is damaged/);
  expect(existsSync(out)).toBe(false);
});

test.each(games)('$id lists each card under the key that its pack has it under', async (game) => {
  const { components } = JSON.parse(game.pack.sealed.json);
  const lists = (await game.pictures()).cards();
  expect(lists.length).toBeGreaterThan(0);
  for (const { key, cards } of lists) {
    const under = key.split('.').reduce((part, step) => part[step], components);
    const counts = Object.values(under.cards ?? under).map(
      (card) => card.copies ?? card.count ?? card.stock ?? 1,
    );
    const sorted = (all) => all.filter(Boolean).sort();
    expect(sorted(cards.map(({ count }) => count)), key).toEqual(sorted(counts));
    expect(cards.filter(({ name, icon }) => !name || !hasIcon(icon))).toEqual([]);
  }
});
