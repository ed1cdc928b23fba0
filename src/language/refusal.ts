import type { Message, Value } from './message.ts';

/** A request that cannot be granted. Its reason gives the player the cause and the way forward. */
export class Refusal extends Error {
  readonly reason: Message;
  /** For a reason that names seats. */
  readonly names?: (seat: number) => string;

  constructor(reason: Message, names?: (seat: number) => string) {
    super(reason.id);
    this.reason = reason;
    this.names = names;
  }
}

const EXCERPT_LENGTH = 40;

/** Enough of some bad input for a refusal to quote. */
export function excerpt(typed: string): Value {
  const line = typed.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  return {
    written: line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : line,
  };
}
