import sharp from 'sharp';
import type { Drawing } from './canvas.ts';

// No picture is encoded twice, and one thread each leaves a core free to answer players.
sharp.cache(false);
sharp.concurrency(1);

const MAX_BYTES = 500_000;

/** The first is quickest and suits nearly every picture. The others are for one too crowded to fit. */
const ATTEMPTS = [
  { quality: 86, optimiseCoding: false },
  { quality: 84, optimiseCoding: true },
  { quality: 76, optimiseCoding: true },
];

/** JPEG suits the grain and is the quickest to write. Full chroma keeps thin red lines sharp. */
export async function encode(drawing: Drawing): Promise<{ bytes: Buffer; extension: string }> {
  const raw = { width: drawing.width, height: drawing.height, channels: 4 } as const;
  const pixels = drawing.data();
  let bytes: Buffer = Buffer.alloc(0);
  for (const attempt of ATTEMPTS) {
    bytes = await sharp(pixels, { raw })
      .removeAlpha()
      .jpeg({ ...attempt, chromaSubsampling: '4:4:4' })
      .toBuffer();
    if (bytes.length <= MAX_BYTES) break;
  }
  return { bytes, extension: 'jpg' };
}
