import { AsyncLocalStorage } from 'node:async_hooks';
import { Language, type Transform } from './language.ts';
import { Refusal } from './refusal.ts';
import { ENGLISH, localeFor } from './sources.ts';

/** Follows a request through its awaits, so that no function between it and its words need name a language. */
const reading = new AsyncLocalStorage<Language | undefined>();
const loaded = new Map<string, Language>();
let english = new Language(ENGLISH);
let passing: Language | undefined;

export function currentLanguage(): Language {
  return passing ?? reading.getStore() ?? english;
}

export function currentLocale(): string {
  return currentLanguage().locale;
}

/** All that `work` words, now or after an await, is in this language, or in English if there is no such language. */
export function inLanguage<T>(code: string | null | undefined, work: () => T): T {
  const locale = localeFor(code ?? ENGLISH) ?? ENGLISH;
  // Following awaits slows every promise a little, which a bot that is only ever read in English is spared.
  if (locale === currentLocale()) return work();
  if (locale === ENGLISH) return reading.run(undefined, work);
  const language = loaded.get(locale) ?? new Language(locale);
  loaded.set(locale, language);
  return reading.run(language, work);
}

/** As `inLanguage`, for work that never awaits. It leaves no language loaded that was not before. */
export function brieflyIn<T>(locale: string, work: () => T): T {
  passing = loaded.get(locale) ?? new Language(locale);
  try {
    return work();
  } finally {
    passing = undefined;
  }
}

/** Reads what someone typed in their own language or, if that is refused, in English, which is open to everyone. */
export function readInEither<T>(read: () => T): T {
  try {
    return read();
  } catch (own) {
    if (!(own instanceof Refusal) || currentLocale() === ENGLISH) throw own;
    try {
      return inLanguage(ENGLISH, read);
    } catch {
      throw own;
    }
  }
}

export function loadedLocales(): string[] {
  return [...loaded.keys()];
}

/** Turns this thread's English into a pseudo-language or, given nothing, back. */
export function disguiseEnglish(transform?: Transform): void {
  english = new Language(ENGLISH, transform);
}
