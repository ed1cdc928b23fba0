import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FluentResource } from '@fluent/bundle';

export const ENGLISH = 'en-GB';

/** The catalogue of a translation that words the built-in packs. Their English is in the packs themselves. */
export const PACKS = 'packs';

/** English is compiled into the code. Every other language is a folder here, with a subfolder for each catalogue. */
export const LOCALES_FOLDER = new URL('locales/', import.meta.url);

/** By Discord's codes, English first. */
export const LOCALES: readonly string[] = [
  ENGLISH,
  ...readdirSync(LOCALES_FOLDER).filter((name) => name !== 'en' && !name.includes('.')),
];

const english = new Map<string, string | FluentResource>();

export function addEnglish(catalogue: string, source: string): void {
  english.set(catalogue, source);
}

export function englishOf(catalogue: string): FluentResource {
  const source = english.get(catalogue) ?? '';
  const resource = typeof source === 'string' ? new FluentResource(source) : source;
  english.set(catalogue, resource);
  return resource;
}

export function translationOf(catalogue: string, locale: string): FluentResource {
  const folder = new URL(`${locale}/${catalogue}/`, LOCALES_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ftl')) : [];
  const texts = files.map((name) => legacyHookDecode(readFileSync(new URL(name, folder)), 'utf-8'));
  return new FluentResource(texts.join('\n'));
}

/** The language that serves a client's locale, as `pt-BR` does `pt-PT`. Nothing if there is none. */
export function localeFor(code: string): string | undefined {
  const wanted = code.toLowerCase().replace('_', '-');
  const base = (locale: string): string | undefined => locale.split('-')[0];
  return (
    LOCALES.find((locale) => locale.toLowerCase() === wanted) ??
    LOCALES.find((locale) => base(locale) === base(wanted))
  );
}
