import { FluentBundle, type FluentVariable } from '@fluent/bundle';
import { Glossary } from './glossary.ts';
import type { Message, Words } from './message.ts';
import { ENGLISH, englishOf, PACKS, translationOf } from './sources.ts';

/** Applied to a catalogue's own words and to nothing else, which is how a pseudo-language is made. */
export type Transform = (words: string) => string;

interface Translated {
  readonly bundle: FluentBundle;
  readonly ids: ReadonlySet<string>;
}

type Variables = Record<string, FluentVariable>;

function format(
  bundle: FluentBundle,
  id: string,
  variables: Variables,
  errors?: Error[],
): string | undefined {
  const [name = '', attribute] = id.split('.');
  const entry = bundle.getMessage(name);
  const pattern = attribute === undefined ? entry?.value : entry?.attributes[attribute];
  return pattern === null || pattern === undefined
    ? undefined
    : bundle.formatPattern(pattern, variables, errors);
}

/** One language's catalogues, each read when it is first needed. */
export class Language {
  readonly locale: string;
  readonly #transform: Transform;
  readonly #english = new Map<string, FluentBundle>();
  readonly #translated = new Map<string, Translated>();
  readonly #glossary = new Glossary();
  readonly #lists: Readonly<Record<'and' | 'or', Intl.ListFormat>>;

  constructor(locale: string, transform: Transform = (words) => words) {
    this.locale = locale;
    this.#transform = transform;
    this.#lists = {
      and: new Intl.ListFormat(locale, { type: 'conjunction' }),
      or: new Intl.ListFormat(locale, { type: 'disjunction' }),
    };
  }

  /** In English if the translation is missing or has a fault. Nothing if there is no such message. */
  message({ catalogue, id }: Message, variables: Variables): string | undefined {
    const translated = this.#translation(catalogue);
    const errors: Error[] = [];
    const own = translated?.ids.has(id.split('.')[0] ?? '')
      ? format(translated.bundle, id, variables, errors)
      : undefined;
    if (own !== undefined && errors.length === 0) return own;
    const english = this.#english.get(catalogue) ?? this.#bundle(catalogue, ENGLISH);
    this.#english.set(catalogue, english);
    return format(english, id, variables);
  }

  /** A pack's own translation comes first. Whatever it shares with a built-in pack needs none. */
  words(words: Words): string {
    this.#translation(PACKS);
    const own = words[this.locale] ?? words[this.locale.slice(0, 2)];
    return this.#transform(own ?? this.#glossary.translationOf(words.en) ?? words.en);
  }

  list(items: readonly string[], joint: 'and' | 'or'): string {
    return this.#lists[joint]
      .formatToParts(items)
      .map(({ type, value }) => (type === 'literal' ? this.#transform(value) : value))
      .join('');
  }

  /** It holds the bot's own words, and those of every catalogue used so far. */
  get glossary(): Glossary {
    this.#translation('bot');
    return this.#glossary;
  }

  #bundle(catalogue: string, locale: string): FluentBundle {
    const bundle = new FluentBundle(locale, {
      // Isolation marks would break mentions and markdown.
      useIsolating: false,
      transform: this.#transform,
      functions: {
        FORM: ([name, form]) => this.#glossary.formOf(String(name?.valueOf()), String(form?.valueOf())),
      },
    });
    bundle.addResource(englishOf(catalogue));
    return bundle;
  }

  #translation(catalogue: string): Translated | undefined {
    if (this.locale === ENGLISH) return undefined;
    const known = this.#translated.get(catalogue);
    if (known) return known;
    const resource = translationOf(catalogue, this.locale);
    this.#glossary.add(resource);
    // Over the English, so that a translated message may refer to one that is not.
    const bundle = this.#bundle(catalogue, this.locale);
    bundle.addResource(resource, { allowOverrides: true });
    const translated = { bundle, ids: new Set(resource.body.map(({ id }) => id)) };
    this.#translated.set(catalogue, translated);
    return translated;
  }
}
