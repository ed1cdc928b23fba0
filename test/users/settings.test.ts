import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';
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
