import sharp from 'sharp';
import type { Drawing } from './canvas.ts';

// No picture is encoded twice, and one thread each leaves a core free to answer players.
sharp.cache(false);
sharp.concurrency(1);

/** JPEG suits the grain and is the quickest to write. Full chroma keeps thin red lines sharp. */
export async function encode(drawing: Drawing): Promise<{ bytes: Buffer; extension: string }> {
  const { width, height } = drawing;
  const bytes = await sharp(drawing.data(), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
  return { bytes, extension: 'jpg' };
}
