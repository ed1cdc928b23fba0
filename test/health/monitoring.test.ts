import { rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startMonitor } from '../../src/cli/monitor.ts';
import { TROUBLE_KINDS } from '../../src/health/troubles.ts';
import { message, t } from '../../src/language/index.ts';
import { DAY, MINUTE } from '../../src/users/calendar.ts';
import { annAndBen, dmsOf, doorTurn, POST } from '../reliability/watch.ts';

async function monitored(patience = 60_000) {
  const table = await annAndBen({ alerts: true });
  const { club, ann } = table;
  const vitals = { db: club.db(), troubles: club.troubles(), online: club.online };
  const monitor = await startMonitor('127.0.0.1', 0, vitals, patience);
  onTestFinished(() => monitor.close());
  const get = async (path: string) => {
    const response = await fetch(monitor.url + path);
    return `${response.status} ${await response.text()}`.trim();
  };
  const before = dmsOf(ann).length;
  const metric = async (name: string) =>
    Number((await get('/metrics')).split(`\ndeadletter_${name} `)[1].split('\n')[0]);
  return { ...table, metric, health: () => get('/healthz'), alerts: () => dmsOf(ann).slice(before) };
}

const headline = (news, kind) => `**${t(`alert.${news}`, { subject: t(`alert-subject.${kind}`) })}**`;

test('/healthz fails for the troubles that stop play, and /metrics counts them all', async () => {
  const { club, health, metric } = await monitored();
  const failing = [];
  for (const kind of TROUBLE_KINDS) {
    club.troubles().raise(kind, message('trouble-backup'), 'test');
    if ((await health()) !== '200 ok') failing.push(await health());
    expect(await metric(`troubles{kind="${kind}"}`)).toBe(1);
    club.troubles().clear(kind, 'test');
  }
  expect(failing).toEqual(
    ['database', 'disk', 'gateway', 'rest'].map((kind) => `503 ${kind}: ${t('trouble-backup')}`),
  );
});

test('a database that another program locks is noticed with nobody playing, and so is its release', async () => {
  const { club, health, alerts } = await monitored();
  const other = new Sqlite(club.database);
  onTestFinished(() => void other.close());
  await club.settle();
  other.exec('BEGIN IMMEDIATE');
  expect(await health()).toMatch(/^503 /);
  await club.wait(MINUTE);
  expect(await health()).toBe(`503 database: ${t('trouble-database.locked')}`);
  other.exec('ROLLBACK');
  await club.wait(2 * MINUTE);
  expect(await health()).toBe('200 ok');
  expect(alerts()).toEqual([
    `${headline('began', 'database')}\n${t('trouble-database.locked')}`,
    headline('cleared', 'database'),
  ]);
});

test('a deleted database fails /healthz at once, and the owner is told without it', async () => {
  const { club, health, alerts, metric } = await monitored();
  rmSync(club.database);
  expect(await health()).toMatch(/^503 /);
  await club.wait(MINUTE);
  await club.wait(DAY);
  expect(alerts()).toEqual([
    `${headline('began', 'database')}\n${t('trouble-database.gone', { rescued: true })}`,
  ]);
  expect(await metric('troubles{kind="database"}')).toBe(1);
});

test('/healthz does not hang with the database', async () => {
  const { club, health } = await monitored(50);
  let release;
  const held = club.db().read(() => new Promise((resolve) => (release = resolve)));
  expect(await health()).toBe('503 the database does not answer');
  release();
  await held;
});

test('/metrics counts parked posts apart, and sees the event loop held up', async () => {
  const { club, ann, faults, metric } = await monitored();
  faults.error({ route: POST, channelId: club.channel, times: Infinity }, { status: 403, code: 50001 });
  await doorTurn(ann, club.channel);
  await club.settle();
  expect([await metric('parked_jobs'), await metric('outbox_depth')]).toEqual([1, 0]);

  const before = await metric('event_loop_lag_seconds_sum');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await vi.waitFor(
    async () => expect(await metric('event_loop_lag_seconds_sum')).toBeGreaterThan(before + 0.19),
    20_000,
  );
});

test('a DM lists a few of many troubles, and arrives once though its reply is lost', async () => {
  const { club, ann, faults, alerts } = await monitored();
  for (let count = 0; count < 500; count++)
    club.troubles().raise('damaged-game', message('trouble-damaged-game', { id: `g${count}` }), `g${count}`);
  faults.loseReply({ route: POST, channelId: ann.dm, times: 2 });
  await club.wait(MINUTE);
  await club.wait(MINUTE);
  expect(alerts().map((text) => text.split('\n'))).toEqual([
    [
      headline('began', 'damaged-game'),
      ...['g0', 'g1', 'g2'].map((id) => t('trouble-damaged-game', { id })),
      t('alert-more', { count: 497 }),
    ],
  ]);
});

test('an owner whose DMs are closed is tried once', async () => {
  const { club, ann, sandbox } = await monitored();
  ann.closeDms();
  club.troubles().raise('backup', message('trouble-backup'));
  for (let count = 0; count < 3; count++) await club.wait(MINUTE);
  expect(sandbox.refusals).toHaveLength(1);
});
