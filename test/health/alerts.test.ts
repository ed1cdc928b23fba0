import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { Alerts } from '../../src/health/alerts.ts';
import { Troubles } from '../../src/health/troubles.ts';
import { message } from '../../src/language/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';

const STEP = 10_000;
const detail = message('trouble-backup');

function watch(file = join(scratchFolder(), 'alerts')) {
  const logs = [];
  const log = createLog('warn', { write: (line) => logs.push(JSON.parse(line)) });
  let alerts: Alerts;
  let awake = 0;
  const bot = {
    logs,
    now: MONDAY,
    told: [] as string[],
    keys: [] as string[],
    reachable: true,
    troubles: undefined as Troubles,
    restart() {
      const troubles = (bot.troubles = new Troubles(log));
      const tell = async ({ kind, news, key }) => {
        bot.keys.push(key);
        if (!bot.reachable) throw new Error('No answer');
        bot.told.push(`${kind} ${news}`);
      };
      awake = 0;
      alerts = new Alerts({ troubles, log, file, tell, now: () => bot.now, awake: () => awake });
    },
    async run(duration: number, step = STEP) {
      await alerts.beat();
      for (let left = duration; left > 0; left -= step) {
        bot.now += step;
        awake += step;
        await alerts.beat();
      }
    },
  };
  bot.restart();
  return bot;
}

test('each kind is told once, and once more when the last of its kind has cleared', async () => {
  const bot = watch();
  for (const id of ['a', 'b']) bot.troubles.raise('damaged-game', detail, id);
  bot.troubles.raise('backup', detail);
  await bot.run(HOUR);
  bot.troubles.clear('damaged-game', 'a');
  await bot.run(HOUR);
  expect(bot.told).toEqual(['backup began', 'damaged-game began']);
  bot.troubles.clear('damaged-game', 'b');
  await bot.run(2 * MINUTE);
  expect(bot.told.slice(2)).toEqual(['damaged-game cleared']);
});

test("Discord's short faults are told only once they add up", async () => {
  const bot = watch();
  const blink = async (rest: number) => {
    bot.troubles.raise('gateway', detail);
    await bot.run(20_000);
    bot.troubles.clear('gateway');
    await bot.run(rest);
  };
  for (let count = 0; count < 10; count++) await blink(10 * MINUTE);
  expect(bot.told).toEqual([]);
  for (let count = 0; count < 10; count++) await blink(MINUTE);
  expect(bot.told).toEqual(['gateway began']);
});

test.each(
  [1, 3, 10, 40, 150].flatMap(
    (minutes) =>
      [
        [minutes, false],
        [minutes, true],
      ] as const,
  ),
)('a trouble that returns every %i minutes all day is no flood (restarts: %s)', async (minutes, restarts) => {
  const bot = watch();
  while (bot.now < MONDAY + DAY) {
    if (restarts) bot.restart();
    bot.troubles.raise('disk', detail);
    await bot.run(MINUTE, MINUTE);
    bot.troubles.clear('disk');
    await bot.run(minutes * MINUTE, MINUTE);
  }
  await bot.run(9 * HOUR, HOUR);
  expect(bot.told.join()).toMatch(/^(disk began,disk cleared,?){1,5}$/);

  // A quiet day later, it is a new matter.
  await bot.run(DAY, HOUR);
  const before = bot.told.length;
  bot.troubles.raise('disk', detail);
  await bot.run(STEP);
  bot.troubles.clear('disk');
  await bot.run(2 * MINUTE);
  expect(bot.told.slice(before)).toEqual(['disk began', 'disk cleared']);
});

test('a restart neither repeats a trouble nor calls it over, and one that mends it is told', async () => {
  const bot = watch();
  for (let count = 0; count < 20; count++) {
    bot.restart();
    await bot.run(MINUTE);
    bot.troubles.raise('database', detail);
    await bot.run(MINUTE);
    bot.now += HOUR;
  }
  expect(bot.told).toEqual(['database began']);
  bot.restart();
  await bot.run(2 * MINUTE);
  expect(bot.told).toEqual(['database began', 'database cleared']);
});

test('a trouble that keeps its own news back is tried each minute, and told afterwards', async () => {
  const bot = watch();
  bot.reachable = false;
  bot.troubles.raise('rest', detail);
  await bot.run(10 * MINUTE);
  expect([bot.keys.length, new Set(bot.keys).size]).toEqual([10, 1]);
  bot.restart();
  bot.reachable = true;
  await bot.run(HOUR);
  expect(bot.told).toEqual(['rest passed']);
});

test('the end of a trouble is not put off by a clock that goes back', async () => {
  const bot = watch();
  bot.troubles.raise('clock', detail);
  await bot.run(MINUTE);
  bot.troubles.clear('clock');
  await bot.run(MINUTE);
  bot.now -= 365 * DAY;
  await bot.run(2 * MINUTE);
  expect(bot.told).toEqual(['clock began', 'clock cleared']);
});

test.each([
  ['damaged', (file: string) => (writeFileSync(file, '{"disk":'), file), 0],
  ['not writable', (file: string) => join(file, 'nowhere'), 1],
])('the owner is told though the file is %s', async (_, spoil, warnings) => {
  const bot = watch(spoil(join(scratchFolder(), 'alerts')));
  bot.troubles.raise('disk', detail);
  await bot.run(HOUR);
  expect(bot.told).toEqual(['disk began']);
  expect(bot.logs.filter(({ level }) => level === 40)).toHaveLength(warnings);
});
