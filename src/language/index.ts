/** Sentences live in Fluent catalogues. `t` and `message` here are for the bot's own; each game has its own pair. */
export { capitalised, plainSpelling } from './glossary.ts';
export { message, t } from './locales/index.ts';
export { messageSchema, type Message, type Text, type Value, type Words } from './message.ts';
export { chooseLanguage, languageChoices } from './names.ts';
export { currentLocale, inLanguage, readInEither } from './reader.ts';
export { excerpt, Refusal } from './refusal.ts';
export { sentences } from './sentences.ts';
export { ENGLISH, localeFor, LOCALES } from './sources.ts';
export {
  fixedFor,
  formsOf,
  inTenths,
  listOf,
  translationsOf,
  typedFor,
  word,
  type Style,
} from './wording.ts';
