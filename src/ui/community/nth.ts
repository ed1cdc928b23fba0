import { currentLocale, t } from '../../language/index.ts';

const rules = new Map<string, Intl.PluralRules>();

/** "1st", "22nd". Fluent's own selectors know only cardinal numbers. */
export function nth(place: number): string {
  const locale = currentLocale();
  const known = rules.get(locale) ?? new Intl.PluralRules(locale, { type: 'ordinal' });
  rules.set(locale, known);
  return t('nth', { place, ordinal: `ordinal-${known.select(place)}` });
}
