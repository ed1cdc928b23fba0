import { loadImage, type Image } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { isolated, type Pen } from './canvas.ts';
import type { Box } from './layout.ts';

/** No card's art is drawn larger than this, each way. */
const LARGEST = 320;

/** Room for all the pictures of several packs. One that would not decode is kept as `false`. */
const decoded = new LRUCache<string, Image | false>({ max: 400 });

async function decode(base64: string): Promise<Image | false> {
  const { default: sharp } = await import('sharp');
  try {
    const upright = sharp(Buffer.from(base64, 'base64')).autoOrient();
    const small = upright.resize(LARGEST, LARGEST, { fit: 'inside', withoutEnlargement: true });
    return await loadImage(await small.png({ compressionLevel: 0 }).toBuffer());
  } catch {
    return false;
  }
}

/** Drawing cannot wait, so a pack's pictures are decoded first. Gives the hashes of those that are damaged. */
export async function loadArtwork(pictures: Readonly<Record<string, string>>): Promise<string[]> {
  for (const [hash, base64] of Object.entries(pictures))
    if (decoded.get(hash) === undefined) decoded.set(hash, await decode(base64));
  return Object.keys(pictures).filter((hash) => !decoded.get(hash));
}

/** Covers the box, for a pen that is clipped to it. False if there is no such picture to draw. */
export function paintArtwork(pen: Pen, hash: string, box: Box): boolean {
  const image = decoded.get(hash);
  if (!image) return false;
  const zoom = Math.max(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * zoom, image.height * zoom];
  isolated(pen, () => {
    pen.imageSmoothingEnabled = true;
    pen.drawImage(image, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
  });
  return true;
}
