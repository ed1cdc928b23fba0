import type { FluentResource } from '@fluent/bundle';

const FORM = 'as-';

/** Without case or accents, which people leave off when they type. */
export function plainSpelling(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '');
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** What a translation says about single words and names, in attributes that English has no need of. */
export class Glossary {
  readonly #translations = new Map<string, string>();
  readonly #forms = new Map<string, Map<string, string>>();
  readonly #typed = new Map<string, string[]>();

  add({ body }: FluentResource): void {
    for (const { value, attributes } of body) {
      if (typeof value !== 'string') continue;
      for (const [name, text] of Object.entries(attributes)) {
        if (typeof text !== 'string') continue;
        if (name === 'en') this.#addTranslation(text, value);
        if (name === 'typed') this.#typed.set(value, [...this.typedFor(value), ...text.split(/, */)]);
        if (name.startsWith(FORM))
          this.#forms.set(value, new Map(this.#forms.get(value)).set(name.slice(FORM.length), text));
      }
    }
  }

  /** `.en`: a built-in pack's name or text. */
  translationOf(english: string): string | undefined {
    return this.#translations.get(english);
  }

  /** `.as-…`: a name in another case, or its gender. Whatever is not listed stays as it is. */
  formOf(name: string, form: string): string {
    return this.#forms.get(name)?.get(form) ?? name;
  }

  formsOf(name: string): string[] {
    return [...(this.#forms.get(name) ?? [])].flatMap(([form, text]) => (form === 'gender' ? [] : text));
  }

  /** `.typed`: what a reader may type for a word that is the same in every language, such as a verb. */
  typedFor(fixed: string): readonly string[] {
    return this.#typed.get(fixed) ?? [];
  }

  fixedFor(typed: string): string | undefined {
    const wanted = plainSpelling(typed);
    return [...this.#typed].find(([, all]) => all.some((one) => plainSpelling(one) === wanted))?.[0];
  }

  /** A name that runs in a sentence may also head a line. */
  #addTranslation(english: string, own: string): void {
    if (!this.#translations.has(capitalised(english)))
      this.#translations.set(capitalised(english), capitalised(own));
    this.#translations.set(english, own);
  }
}
