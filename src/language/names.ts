import { capitalised } from './glossary.ts';
import { message } from './locales/index.ts';
import { currentLocale } from './reader.ts';
import { excerpt, Refusal } from './refusal.ts';
import { ENGLISH, localeFor, LOCALES } from './sources.ts';

function nameOf(locale: string, asIn: string): string {
  return capitalised(new Intl.DisplayNames(asIn, { type: 'language' }).of(locale.slice(0, 2)) ?? locale);
}

let choices: readonly { id: string; name: string }[] | undefined;

/** Each under its own name, so that its readers can find it. */
export function languageChoices(): readonly { id: string; name: string }[] {
  return (choices ??= LOCALES.map((id) => ({ id, name: nameOf(id, id) })));
}

/** By its code, or by its name in itself, in English or in the reader's language. */
export function chooseLanguage(typed: string): string {
  const wanted = typed.trim();
  const isCalled = (locale: string, asIn: string): boolean =>
    nameOf(locale, asIn).localeCompare(wanted, asIn, { sensitivity: 'base' }) === 0;
  const found =
    localeFor(wanted) ??
    LOCALES.find((id) => [id, ENGLISH, currentLocale()].some((asIn) => isCalled(id, asIn)));
  if (found) return found;
  const or = languageChoices().map(({ id, name }) => message('language-choice', { name, id }));
  throw new Refusal(message('unknown-language', { typed: excerpt(typed), languages: { or } }));
}
