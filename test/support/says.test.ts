import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { says } from './says.ts';

test('a pattern matches its own sentence with the values given, and no other', () => {
  const text = t('host-only', { deed: 'add', host: 'A.n' });
  const matches = [
    says('host-only'),
    says('host-only', { deed: 'add', host: 'A.n' }),
    says('host-only', { deed: 'start' }),
    says('host-only', { host: 'A..' }),
    says('not-playing'),
  ].map((pattern) => pattern.test(text));
  expect(matches).toEqual([true, true, false, false, false]);
  expect(t('days', { count: 1 })).not.toMatch(says('days', { count: 2 }));
});

test('a wrong id or value name throws, so that `not.toMatch` cannot pass by mistake', () => {
  expect(() => says('host-only.nothing')).toThrow('has no');
  expect(() => says('host-only', { guest: 'Ann' })).toThrow('takes no guest');
});
