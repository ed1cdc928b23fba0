import sharp from 'sharp';
import type { Drawing } from './canvas.ts';

// No picture is encoded twice, and one thread each leaves a core free to answer players.
sharp.cache(false);
sharp.concurrency(1);

/** Of the encoder's tables, the one that gave our pictures the least loss at a phone's size for their bytes. */
const QUANTISATION_TABLE = 3;

export interface Compression {
  readonly quality: number;
  /** In bytes. A picture that comes to more is written once more, slowly, and about a tenth smaller. */
  readonly budget: number;
}

interface Encoded {
  readonly bytes: Buffer;
  readonly extension: string;
}

/**
 * Every Discord client shows JPEG, and it takes a quarter of WebP's time to write. Full chroma keeps red
 * lettering sharp, and loses less than a higher quality would at half chroma.
 */
export async function encode(
  drawing: Drawing,
  { quality, budget }: Compression = { quality: 70, budget: Infinity },
): Promise<Encoded> {
  const { width, height } = drawing;
  const write = (effort: { quality: number; optimiseCoding: boolean }): Promise<Buffer> =>
    sharp(drawing.data(), { raw: { width, height, channels: 4 } })
      .removeAlpha()
      .jpeg({ ...effort, chromaSubsampling: '4:4:4', quantisationTable: QUANTISATION_TABLE })
      .toBuffer();
  const quick = await write({ quality, optimiseCoding: false });
  const bytes = quick.length <= budget ? quick : await write({ quality: quality - 6, optimiseCoding: true });
  return { bytes, extension: 'jpg' };
}
