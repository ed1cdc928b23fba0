import { currentLocale, ENGLISH, plainSpelling, typedFor } from '../language/index.ts';

const UNITS = ['minutes', 'hours', 'days', 'weeks', 'months', 'years'];
const MONTHS = Array.from({ length: 12 }, (_, month) => new Date(2024, month, 1));
const WEEKDAYS = Array.from({ length: 7 }, (_, day) => new Date(2024, 0, 1 + day));

/** Stands for any word that can be passed over, such as "de" in "15 de março". */
const FILLER = 'filler';

function namesOf(date: Date, part: 'month' | 'weekday', locale: string): string[] {
  // Beside a day, a month may take another case.
  const formats = (['long', 'short'] as const).flatMap((length) => [
    { [part]: length },
    { [part]: length, day: 'numeric' as const },
  ]);
  return formats.flatMap((format) =>
    new Intl.DateTimeFormat(locale, format)
      .formatToParts(date)
      .flatMap(({ type, value }) => (type === part ? value.toLowerCase().replace('.', '') : [])),
  );
}

const inEnglish = (date: Date, part: 'month' | 'weekday'): string => namesOf(date, part, ENGLISH)[0] ?? '';

/** The English for which a translation may list its own words. The names of months and weekdays it gets free. */
export function timeWords(): string[] {
  return [
    ...UNITS,
    ...['1', '2', '3', '4', '5', '6', '7', '0.5', '1.5', 'and', 'off', FILLER],
    ...['tomorrow', 'day after tomorrow', 'next', 'in', 'from', 'until', 'am', 'pm', 'noon', 'midnight'],
    ...WEEKDAYS.map((date) => inEnglish(date, 'weekday')),
  ];
}

interface Dictionary {
  readonly english: ReadonlyMap<string, string>;
  readonly pattern: RegExp;
  readonly decimalComma: boolean;
  readonly dayFirst: boolean;
}

const dictionaries = new Map<string, Dictionary>();

function dictionaryOf(locale: string): Dictionary {
  const calendar = (dates: readonly Date[], part: 'month' | 'weekday'): [string, string][] =>
    dates.flatMap((date) =>
      namesOf(date, part, locale).map((name): [string, string] => [name, inEnglish(date, part)]),
    );
  const pairs = [
    ...timeWords().flatMap((fixed) => typedFor(fixed).map((own): [string, string] => [own, fixed])),
    ...calendar(WEEKDAYS, 'weekday'),
    ...calendar(MONTHS, 'month'),
  ];
  const english = new Map(pairs.map(([own, fixed]) => [plainSpelling(own), fixed === FILLER ? '' : fixed]));
  const longestFirst = [...english.keys()]
    .filter((own) => /^[\p{L} -]+$/u.test(own))
    .sort((a, b) => b.length - a.length);
  return {
    english,
    pattern: new RegExp(`(?<!\\p{L})(${longestFirst.join('|')})(?!\\p{L})\\.?`, 'gu'),
    decimalComma: new Intl.NumberFormat(locale).format(0.5).includes(','),
    dayFirst: new Intl.DateTimeFormat(locale).formatToParts(0)[0]?.type === 'day',
  };
}

function readersDictionary(): Dictionary | undefined {
  const locale = currentLocale();
  if (locale === ENGLISH) return undefined;
  if (!dictionaries.has(locale)) dictionaries.set(locale, dictionaryOf(locale));
  return dictionaries.get(locale);
}

/** A date or a length of time in the reader's language, put word for word into English. One reader then serves all. */
export function inEnglishWords(text: string): string {
  const dictionary = readersDictionary();
  if (!dictionary) return text;
  const { english, pattern, decimalComma } = dictionary;
  const figures = decimalComma
    ? text.replace(/\b(\d\d?)[. ](\d{3})(?!\d)/g, '$1$2').replace(/(\d),(\d)/g, '$1.$2')
    : text;
  return plainSpelling(figures.replace(/(\d)(?:\.?[º°]|-\p{L}{1,2}(?= ))/gu, '$1'))
    .replace(pattern, (_, own: string) => ` ${english.get(own) ?? ''} `)
    .replace(/ +/g, ' ')
    .trim()
    .replace(new RegExp(`^(in |until )?(?=${UNITS.join('|')})`), (lead) => `${lead}1 `);
}

/** Where everyone writes the day first, "04.05" can only be in May. */
export function withMonthNamed(text: string): string {
  const [, day, month, year = ''] = /^(\d\d?)[./](\d\d?)(?:[./](\d{4}|\d\d))?$/.exec(text) ?? [];
  const first = MONTHS[Number(month) - 1];
  if (!first || !readersDictionary()?.dayFirst) return text;
  return `${day ?? ''} ${inEnglish(first, 'month')} ${year === '' ? '' : year.padStart(4, '20')}`.trim();
}
