import sharp from 'sharp';
import type { Drawing } from '../src/engine/index.ts';

/** The pixels across that a phone of double density gives a picture. */
const ON_A_PHONE = { panel: 2 * 342, board: 2 * 366 };
const WINDOW = 8;
const [STEADY_MEAN, STEADY_SPREAD] = [(0.01 * 255) ** 2, (0.03 * 255) ** 2];

/** The structural similarity (SSIM) of what was drawn and what is sent, in grey and as a phone shows them: 1 is no loss. */
export async function likeness(drawing: Drawing, bytes: Uint8Array, scene: keyof typeof ON_A_PHONE) {
  const width = ON_A_PHONE[scene];
  const raw = { width: drawing.width, height: drawing.height, channels: 4 } as const;
  const shown = (pixels: Uint8Array) =>
    sharp(pixels, { raw }).removeAlpha().resize(width).greyscale().raw().toBuffer();
  const drawn = await shown(drawing.data());
  const sent = await shown(await sharp(bytes).ensureAlpha().raw().toBuffer());
  const scores = [];
  for (let top = 0; top + WINDOW <= drawn.length / width; top += WINDOW) {
    for (let left = 0; left + WINDOW <= width; left += WINDOW) {
      let [meanDrawn, meanSent, squares, products] = [0, 0, 0, 0];
      for (let index = 0; index < WINDOW ** 2; index++) {
        const at = (top + Math.floor(index / WINDOW)) * width + left + (index % WINDOW);
        meanDrawn += drawn[at] / WINDOW ** 2;
        meanSent += sent[at] / WINDOW ** 2;
        squares += (drawn[at] ** 2 + sent[at] ** 2) / WINDOW ** 2;
        products += (drawn[at] * sent[at]) / WINDOW ** 2;
      }
      const [meansMultiplied, meansSquared] = [meanDrawn * meanSent, meanDrawn ** 2 + meanSent ** 2];
      scores.push(
        ((2 * meansMultiplied + STEADY_MEAN) * (2 * (products - meansMultiplied) + STEADY_SPREAD)) /
          ((meansSquared + STEADY_MEAN) * (squares - meansSquared + STEADY_SPREAD)),
      );
    }
  }
  return scores.reduce((sum, score) => sum + score) / scores.length;
}
