import jpeg from '@julusian/jpeg-turbo';
import { release, type Drawing } from './canvas.ts';

/** The encoder wants room for the worst case, which is megabytes. */
let room = Buffer.alloc(0);

/**
 * Uses the drawing up. Every Discord client shows JPEG, which is far quicker to write than WebP or PNG. This encoder
 * takes a fifth of the time of the canvas's own, and a third of sharp's.
 */
export function encode(drawing: Drawing, quality: number): { bytes: Uint8Array; extension: string } {
  const options = { format: jpeg.FORMAT_RGBA, width: drawing.width, height: drawing.height, quality };
  if (room.length < jpeg.bufferSize(options)) room = Buffer.alloc(jpeg.bufferSize(options));
  const { buffer, byteOffset, length } = drawing.data();
  const bytes = new Uint8Array(jpeg.compressSync(Buffer.from(buffer, byteOffset, length), room, options));
  release(drawing);
  return { bytes, extension: 'jpg' };
}
