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

/** Buffers to use again. Megabytes of garbage from each picture would bring on a full collection every third. */
const spares: Int32Array[] = [];
const MOST_SPARES = 3;

/** The smallest spare that will do, so that a panel does not take the one that a board needs. */
function bufferOf(words: number): Int32Array {
  const index = spares.findIndex(({ length }) => length >= words);
  return (index < 0 ? undefined : spares.splice(index, 1)[0]) ?? new Int32Array(words);
}

function keepSpare(buffer: Int32Array): void {
  spares.push(buffer);
  spares.sort((one, other) => one.length - other.length);
  if (spares.length > MOST_SPARES) spares.shift();
}

/** In a third of the time that sharp takes over it: four little-endian pixels at once become three words. */
function withoutAlpha(pixels: Uint8Array): Int32Array {
  const rgba = new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  const words = Math.ceil(rgba.length / 4) * 3;
  const rgb = bufferOf(words);
  for (let read = 0, written = 0; written < words; read += 4, written += 3) {
    const second = rgba[read + 1] ?? 0;
    const third = rgba[read + 2] ?? 0;
    rgb[written] = ((rgba[read] ?? 0) & 0xffffff) | (second << 24);
    rgb[written + 1] = ((second >> 8) & 0xffff) | (third << 16);
    rgb[written + 2] = ((third >> 16) & 0xff) | ((rgba[read + 3] ?? 0) << 8);
  }
  return rgb;
}

interface Encoded {
  readonly bytes: Buffer;
  readonly extension: string;
}

async function compress(rgb: Int32Array, width: number, height: number): Promise<Encoded> {
  const pixels = new Uint8Array(rgb.buffer, 0, width * height * 3);
  let bytes: Buffer = Buffer.alloc(0);
  for (const attempt of ATTEMPTS) {
    bytes = await sharp(pixels, { raw: { width, height, channels: 3 } })
      .jpeg({ ...attempt, chromaSubsampling: '4:4:4' })
      .toBuffer();
    if (bytes.length <= MAX_BYTES) break;
  }
  keepSpare(rgb);
  return { bytes, extension: 'jpg' };
}

/**
 * JPEG suits the grain and is the quickest to write. Full chroma keeps thin red lines sharp. The drawing is
 * let go before this returns, so that its pixels die young.
 */
export function encode(drawing: Drawing): Promise<Encoded> {
  return compress(withoutAlpha(drawing.data()), drawing.width, drawing.height);
}
