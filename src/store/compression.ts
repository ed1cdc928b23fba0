import { readFileSync } from 'node:fs';
import { deflateRawSync, deflateSync, inflateRawSync, inflateSync } from 'node:zlib';

export type Bytes = Uint8Array<ArrayBuffer>;

/** What damaged bytes expand to. Whoever parses it finds that it is not JSON. */
const UNREADABLE = '';

const samples = (file: string): Buffer => readFileSync(new URL(`../../assets/${file}`, import.meta.url));

/**
 * Short JSON compresses badly alone, so it refers to samples of its kind, and a first byte says so. Stored rows need
 * every byte of these files: better samples would be another file, with another mark.
 */
const EVENTS = { mark: 1, dictionary: samples('event-samples-1.txt') };
const STATES = { mark: 7, dictionary: samples('state-samples-1.txt') };

/** How zlib's format begins. Release 0.1.0 stored states as bare deflate, which begins neither so nor with their mark. */
const ZLIB = 0x78;
const ZLIB_IN_BASE64 = 'eJ';
const HAS_DICTIONARY = 0x20;

const marked = (mark: number, bytes: Buffer): Bytes =>
  new Uint8Array(Buffer.concat([Buffer.of(mark), bytes]));

function orUnreadable(inflate: () => Buffer): string {
  try {
    return inflate().toString();
  } catch {
    return UNREADABLE;
  }
}

/** Plain JSON where that is no longer. */
export function compressEvents(json: string): Bytes {
  const plain = Buffer.from(json);
  const deflated = marked(EVENTS.mark, deflateRawSync(plain, { dictionary: EVENTS.dictionary }));
  return deflated.length < plain.length ? deflated : new Uint8Array(plain);
}

export function expandEvents(bytes: Uint8Array): string {
  if (bytes[0] !== EVENTS.mark) return Buffer.from(bytes).toString();
  return orUnreadable(() => inflateRawSync(bytes.subarray(1), { dictionary: EVENTS.dictionary }));
}

/** Given an earlier state, it stores little more than the difference, and that state is needed to expand it. */
export function compressState(json: string, earlier?: string): Bytes {
  return earlier
    ? new Uint8Array(deflateSync(json, { dictionary: Buffer.from(earlier) }))
    : marked(STATES.mark, deflateSync(json, { dictionary: STATES.dictionary }));
}

export function isDifference([first, flags = 0]: Uint8Array): boolean {
  return first === ZLIB && (flags & HAS_DICTIONARY) !== 0;
}

/** zlib has checksums of both states, so a difference from some other state is as unreadable as a damaged one. */
export function expandState(bytes: Uint8Array, earlier = ''): string {
  return orUnreadable(() => {
    if (bytes[0] === STATES.mark) return inflateSync(bytes.subarray(1), { dictionary: STATES.dictionary });
    return bytes[0] === ZLIB
      ? inflateSync(bytes, { dictionary: Buffer.from(earlier) })
      : inflateRawSync(bytes);
  });
}

/** For a match's own row, where the state is text. It needs nothing else to be read. */
export function stateAsText(json: string): string {
  return deflateSync(json).toString('base64');
}

/** Plain JSON is given as it is. So is damaged text, so that saving the match again loses none of it. */
export function stateFromText(text: string): string {
  return (text.startsWith(ZLIB_IN_BASE64) && expandState(Buffer.from(text, 'base64'))) || text;
}
