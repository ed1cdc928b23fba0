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

interface Encoded {
  readonly bytes: Buffer;
  readonly extension: string;
}

/** JPEG suits the grain and is the quickest to write. Full chroma keeps thin red lines sharp. */
export async function encode(drawing: Drawing): Promise<Encoded> {
  const { width, height } = drawing;
  let bytes: Buffer = Buffer.alloc(0);
  for (const attempt of ATTEMPTS) {
    bytes = await sharp(drawing.data(), { raw: { width, height, channels: 4 } })
      .removeAlpha()
      .jpeg({ ...attempt, chromaSubsampling: '4:4:4' })
      .toBuffer();
    if (bytes.length <= MAX_BYTES) break;
  }
  return { bytes, extension: 'jpg' };
}
