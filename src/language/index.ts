/** Sentences live in Fluent catalogues. `t` and `message` here are for the bot's own; each game has its own pair. */
export { ENGLISH, listOf, setLanguage, word, type Language, type Style } from './catalogue.ts';
export { message, t } from './locales/index.ts';
export { messageSchema, type Message, type Text, type Value, type Words } from './message.ts';
export { excerpt, Refusal } from './refusal.ts';
export { sentences } from './sentences.ts';
