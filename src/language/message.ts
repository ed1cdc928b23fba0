import { z } from 'zod';

/** A sentence that is not yet worded: an id in a catalogue, and its values. Plain JSON, so it can be stored. */
export interface Message {
  readonly catalogue: string;
  readonly id: string;
  readonly values?: Readonly<Record<string, Value>>;
}

/** What a pack calls something, by locale. */
export interface Words {
  readonly en: string;
  readonly [locale: string]: string;
}

/** A message, a pack's words, or words that are the same in every language. */
export type Text = string | Message | Words;

export type Value =
  | Text
  | number
  | boolean
  /** Whoever holds this seat. */
  | { readonly seat: number }
  /** One of a match's participants, by id. */
  | { readonly participant: number }
  /** What a game is waiting for, by its key. */
  | { readonly question: string }
  /** What a user wrote, which must stay inert. */
  | { readonly written: string }
  /** In milliseconds since 1970. */
  | { readonly moment: number }
  /** "a, b and c". */
  | { readonly and: readonly Value[] }
  /** "a, b or c". */
  | { readonly or: readonly Value[] }
  /** "a, b, c". */
  | { readonly commas: readonly Value[] }
  /** One to a line. */
  | { readonly lines: readonly Value[] };

const valueSchema: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.string(),
    z.number(),
    z.boolean(),
    messageSchema,
    z.object({ en: z.string() }).catchall(z.string()),
    z.object({ seat: z.number() }),
    z.object({ participant: z.number() }),
    z.object({ question: z.string() }),
    z.object({ written: z.string() }),
    z.object({ moment: z.number() }),
    z.object({ and: z.array(valueSchema) }),
    z.object({ or: z.array(valueSchema) }),
    z.object({ commas: z.array(valueSchema) }),
    z.object({ lines: z.array(valueSchema) }),
  ]),
);

export const messageSchema: z.ZodType<Message> = z.object({
  catalogue: z.string(),
  id: z.string(),
  values: z.record(z.string(), valueSchema).optional(),
});
