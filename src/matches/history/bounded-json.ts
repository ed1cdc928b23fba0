import { z } from 'zod';

export const MAX_DEPTH = 32;

/**
 * Parsing costs memory by the key and the value, whatever their length. An export spends at least five bytes on
 * each, so this is more than fits in the 10 MiB that Discord lets a bot upload.
 */
export const MAX_PARTS = 2_200_000;

/** V8 gives an object with a key such as "34" a list that long. An escape may spell a digit. */
const NUMBERED_KEY = { start: /[\d\\]/, parts: 5 };

/** What a text would cost to parse as JSON. It builds nothing, and leaves the syntax to the parser. */
export function measureJson(text: string): { depth: number; parts: number } {
  const size = { depth: 0, parts: 0 };
  let level = 0;
  let quoted = false;
  let stringAt = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') {
      quoted = !quoted;
      if (quoted) stringAt = at + 1;
    } else if (quoted) {
      if (mark === '\\') at += 1;
    } else if (mark === '[' || mark === '{') {
      size.parts += 1;
      size.depth = Math.max(size.depth, ++level);
    } else if (mark === ']' || mark === '}') level -= 1;
    else if (mark === ',') size.parts += 1;
    else if (mark === ':')
      size.parts += NUMBERED_KEY.start.test(text.charAt(stringAt)) ? NUMBERED_KEY.parts : 1;
  }
  return size;
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === '\n') line += 1;
  return line;
}

/** As `z.array`, which would describe every faulty item at some hundreds of bytes each. This stops at the first. */
export function haltingArray<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((given): unknown => {
    if (!Array.isArray(given)) return given;
    const fault = given.findIndex((one) => !z.validate(item, one));
    return fault < 0 ? given : given.slice(0, fault + 1);
  }, z.array(item));
}

/** As `z.record`, but one with too many keys is refused before any is looked at. */
export function smallRecord<T>(value: z.ZodType<T>, maxKeys: number): z.ZodType<Record<string, T>> {
  return z
    .unknown()
    .refine((given) => given instanceof Object && Object.keys(given).length <= maxKeys)
    .pipe(z.record(z.string(), value));
}
