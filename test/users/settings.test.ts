import { expect, test } from 'vitest';
import { profileOf } from '../../src/users/profiles.ts';
import { changeSettings } from '../../src/users/settings.ts';
import { openDatabase } from '../store/sample-store.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { says } from '../support/says.ts';

test('someone whose city is in two zones is asked which, and picks it from the suggestions', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const question = await club.say(ann, 'settings', { zone: 'Valencia' });
  expect(question).toMatch(says('zone-ambiguous', { typed: 'Valencia' }));
  expect(question).toMatch(/`America\/Caracas`.*`Europe\/Madrid`/);
  const [{ value }] = await ann.autocomplete(club.channel, 'settings', 'zone', 'valencia spain');
  expect(await club.say(ann, 'settings', { zone: value })).toMatch(
    says('settings.zone', { zone: 'Europe/Madrid' }),
  );
});

test('two changes made at once are both kept', async () => {
  const db = await openDatabase();
  await Promise.all([
    changeSettings(db, 'ann', { zone: 'Europe/Madrid' }, MONDAY),
    changeSettings(db, 'ann', { tips: false }, MONDAY),
  ]);
  expect(await profileOf(db, 'ann')).toMatchObject({ zone: 'Europe/Madrid', tips: false });
});
