import { message } from './locales/index.ts';
import type { Message } from './message.ts';

/** Whole sentences, one after another, as one message. */
export function sentences(first: Message, ...more: readonly (Message | false | undefined)[]): Message {
  return more.reduce<Message>(
    (before, next) => (next ? message('sentences', { before, next }) : before),
    first,
  );
}
