import { expect, test } from 'vitest';
import { countMatches } from '../../src/store/matches.ts';
import { DAY } from '../../src/users/calendar.ts';
import { annAndBen } from '../reliability/watch.ts';
import { says } from '../support/says.ts';

const limits = { daysAfterRemoval: 1 };

test('a removal between two gateway sessions is noticed, and so is the return', async () => {
  const { club, sandbox, ann } = await annAndBen({ limits });
  sandbox.gateway.drop({ resumable: false });
  sandbox.server.removeBot();
  await sandbox.until(() => sandbox.gateway.connected);
  sandbox.server.addApp();
  expect(await club.say(ann, 'game resume')).toMatch(says('not-in-server'));
  expect((await club.match()).pause.cause).toBe('channel');

  sandbox.server.inviteBot();
  await club.say(ann, 'help');
  await club.wait(2 * DAY);
  expect((await club.match()).pause).toBeNull();
});

test('a server that is unavailable at the start keeps its data, whatever the REST API says', async () => {
  const { club, sandbox, faults } = await annAndBen({ limits });
  sandbox.gateway.faults = { unavailable: [sandbox.server.id] };
  faults.error({ route: 'GET /guilds/:guild', times: Infinity }, { status: 404, code: 10004 });
  await club.restart();
  await club.wait(2 * DAY);
  expect([await countMatches(club.db()), (await club.match()).pause]).toEqual([1, null]);
});
