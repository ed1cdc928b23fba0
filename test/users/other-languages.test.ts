import { expect, test } from 'vitest';
import { inLanguage } from '../../src/language/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import {
  formatQuietHours,
  meansOff,
  readDuration,
  readQuietHours,
  readReturn,
  readZone,
} from '../../src/users/index.ts';

const MONDAY = Date.UTC(2027, 2, 1, 12);
const back = (locale: string, typed: string) =>
  inLanguage(locale, () => new Date(readReturn(typed, MONDAY, 'UTC')).toISOString().slice(5, 10));

test.each([
  [
    'ru',
    '03-15',
    [
      '15 марта',
      'до 15 Марта',
      '15 мар.',
      '15-го марта',
      '15 марта 2027 г.',
      '15.03',
      '15.03.27',
      '15 March',
    ],
  ],
  ['ru', '03-15', ['2 недели', 'через две недели', '14 дней', 'на 14 суток']],
  ['ru', '04-05', ['05.04', '5.4.2027', '2027-04-05']],
  ['ru', '03-05', ['пятница', 'в пятницу', 'до пятницы']],
  ['ru', '03-03', ['послезавтра', '2 дня', '1,5 дня']],
  ['ru', '03-08', ['через неделю', 'неделя', 'a week']],
  [
    'pt-BR',
    '03-15',
    ['15 de março', '15 de marco de 2027', 'até 15 mar', '15/03', '2 semanas', 'daqui a 14 dias'],
  ],
  ['pt-BR', '04-01', ['1º de abril', '01/04', '1/4/27']],
  ['pt-BR', '03-05', ['sexta', 'sexta-feira', 'na sexta']],
  ['pt-BR', '03-03', ['depois de amanhã', '1,5 dias', 'in 2 days']],
])('in %s, these are back on %s', (locale, day, spellings) => {
  for (const typed of spellings) expect(back(locale, typed), typed).toBe(day);
});

test.each([
  ['ru', '15 мартобря', 'not-a-date'],
  ['ru', '31.04', 'not-a-date'],
  ['ru', 'март', 'date-vague'],
  ['pt-BR', 'ontem', 'not-a-date'],
  ['en-GB', '05/04', 'date-ambiguous'],
  ['en-GB', '15 марта', 'not-a-date'],
])('in %s, %j is refused', (locale, typed, reason) => {
  expect(() => back(locale, typed)).toThrow(reason);
});

test.each([
  ['ru', ['36 часов', '1,5 дня', 'полтора дня', '1 день и 12 часов', '2 160 минут', '36ч', '36h']],
  ['pt-BR', ['36 horas', '1,5 dia', '1 dia e 12 horas', '2.160 minutos', '36h']],
])('in %s, a length of time may be written as it is there', (locale, spellings) => {
  for (const typed of spellings)
    expect(
      inLanguage(locale, () => readDuration(typed)),
      typed,
    ).toBe(36 * HOUR);
});

test.each([
  ['ru', ['с 22 до 08', 'с 22:00 до 8:00', 'с 10 вечера до 8 утра', 'с 22 часов до 8 часов', '10pm-8am']],
  [
    'pt-BR',
    ['das 22h às 8h', '22h-8h', 'das 10 da noite às 8 da manhã', 'de 22:00 até 08:00', '10 p.m. to 8 a.m.'],
  ],
])('in %s, so may quiet hours', (locale, spellings) => {
  for (const typed of spellings)
    expect(
      inLanguage(locale, () => formatQuietHours(readQuietHours(typed))),
      typed,
    ).toBe('22:00-08:00');
});

test('so may a city, and "off"', () => {
  expect(inLanguage('ru', () => [readZone('Москва'), meansOff('Выкл.')])).toEqual(['Europe/Moscow', true]);
  expect(inLanguage('pt-BR', () => [readZone('São Paulo'), meansOff('nao')])).toEqual([
    'America/Sao_Paulo',
    true,
  ]);
});
