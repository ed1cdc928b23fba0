import { expect, test } from 'vitest';
import { readiness } from '../../src/health/readiness.ts';
import { t } from '../../src/language/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { annAndBen, dmsOf } from '../reliability/watch.ts';
import { says } from '../support/says.ts';

const SLOWLY = { timeout: 60_000 };

/** Ann, who owns the application, has twelve hours to move. */
async function onTheClock(options) {
  const table = await annAndBen({ alerts: true, ...options });
  const { club, ann } = table;
  await club.say(ann, 'game option', { name: 'deadline', value: '12h' });
  const obstacles = readiness({ db: club.db(), troubles: club.troubles(), online: club.online });
  const before = dmsOf(ann).length;
  async function expectTwelveHoursLeft() {
    await club.wait(12 * HOUR - MINUTE);
    expect((await club.match()).play.moves).toBe(0);
    const alerts = dmsOf(ann).slice(before);
    await club.wait(MINUTE);
    expect((await club.match()).play.moves).toBeGreaterThan(0);
    return alerts;
  }
  return { ...table, obstacles, expectTwelveHoursLeft };
}

test('one shard of two being down is unhealthy, is told to the owner, and costs no turn', async () => {
  const waits = { gaps: [0, 200], grace: 10 };
  const { club, sandbox, obstacles, expectTwelveHoursLeft } = await onTheClock({
    waits,
    sandbox: { shards: 2 },
  });
  sandbox.gateway.faults = { down: 'both' };
  sandbox.gateway.drop({ shard: 1 });
  await expect.poll(obstacles, SLOWLY).toEqual([`gateway: ${t('trouble-shard', { shard: '1' })}`]);
  await club.wait(3 * DAY);
  sandbox.gateway.faults = {};
  await expect.poll(obstacles, SLOWLY).toEqual([]);
  expect(await expectTwelveHoursLeft()).toEqual([
    expect.stringMatching(says('alert.began')),
    expect.stringMatching(says('alert.cleared')),
  ]);
});

test('a ban is unhealthy, costs no turn, and is told to the owner once it is over', async () => {
  const { club, faults, obstacles, expectTwelveHoursLeft } = await onTheClock({ waits: { check: 100 } });
  faults.ban({}, 20 * 3600);
  await expect.poll(obstacles, SLOWLY).toEqual([expect.stringMatching(/^rest: .* 20 hours/)]);
  await club.wait(19 * HOUR);
  await club.wait(HOUR - 30_000);
  await club.wait(30_000);
  await expect.poll(obstacles, SLOWLY).toEqual([]);
  const [alert, ...more] = await expectTwelveHoursLeft();
  expect([alert, more]).toEqual([expect.stringMatching(says('alert.passed')), []]);
  expect(alert).toContain('20 hours');
});

test.each([
  [365 * DAY, { gap: t('days', { count: 365 }), fast: true }],
  [-HOUR, { gap: t('hours', { count: 1 }), fast: false }],
])("a clock that is %i ms from Discord's is told to the owner, and stops nothing", async (error, values) => {
  const { club, ann, obstacles } = await onTheClock({ waits: { check: 100 } });
  const kinds = () => club.troubles().all.map(({ kind }) => kind);
  club.setClock(error);
  await expect.poll(kinds, SLOWLY).toEqual(['clock']);
  await club.wait(MINUTE);
  expect(dmsOf(ann).at(-1)).toContain(t('trouble-clock', values));
  expect(await obstacles()).toEqual([]);
  club.setClock(0);
  await expect.poll(kinds, SLOWLY).toEqual([]);
  await club.wait(2 * MINUTE);
  expect(dmsOf(ann).at(-1)).toMatch(says('alert.cleared'));
});
