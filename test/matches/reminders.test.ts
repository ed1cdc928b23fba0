import { describe, expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { takeTurn } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';

/** Ann has played, at noon on Monday, and the game waits for Ben. */
async function waitingForBen({ settings = {}, options = {}, faulty = false } = {}) {
  const club = await openClub({ faulty });
  const [ann, ben] = club.people;
  if (faulty) ben.closeDms();
  await club.say(ben, 'settings', settings);
  await club.begin('door', [ann, ben], { options });
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  const buzzes = () => ben.notifications.map(({ kind, at }) => `${kind} after ${(at - MONDAY) / HOUR}`);
  return { club, ann, ben, buzzes };
}

describe('reminders', () => {
  test('come after a day, then at growing gaps, and stop after five', async () => {
    const { club, buzzes } = await waitingForBen();
    for (let day = 0; day < 30; day++) await club.wait(DAY);
    expect(buzzes()).toEqual([0, 24, 72, 144, 240, 360].map((hours) => `mention after ${hours}`));
    expect(club.lastPost().content).toMatch(says('news-last-reminder'));
  });

  test('come once after a long downtime, not as a backlog', async () => {
    const { club, buzzes } = await waitingForBen();
    await club.restart(20 * DAY);
    await club.wait(DAY);
    expect(buzzes()).toEqual(['mention after 0', 'mention after 480']);
  });

  test('follow a change of interval at once', async () => {
    const { club, ben, buzzes } = await waitingForBen();
    await club.say(ben, 'settings', { remind: '3 hours' });
    await club.wait(3 * HOUR);
    await club.say(ben, 'settings', { remind: 'off' });
    await club.wait(9 * DAY);
    expect(buzzes()).toEqual(['mention after 0', 'mention after 3']);
  });

  test.each([
    ['dm', ['dm after 0', 'dm after 24']],
    ['none', []],
  ])('and turn notices obey notify:%s', async (notify, expected) => {
    const { club, buzzes } = await waitingForBen({ settings: { notify } });
    await club.wait(DAY);
    expect(buzzes()).toEqual(expected);
  });

  test('by DM become a mention when DMs are closed', async () => {
    const { buzzes } = await waitingForBen({ settings: { notify: 'dm' }, faulty: true });
    expect(buzzes()).toEqual(['mention after 0']);
  });
});

test('a turn notice waits for the end of quiet hours, though the post does not', async () => {
  const { club, buzzes } = await waitingForBen({ settings: { quiet: '8pm-7am', zone: 'tokyo' } });
  expect(club.lastPost().content).toMatch(says('post-next', { who: '**Ben**', task: doorSays('task') }));
  await club.wait(10 * HOUR - MINUTE);
  expect(buzzes()).toEqual([]);
  await club.wait(MINUTE);
  expect(buzzes()).toEqual(['mention after 10']);
});

test('a secret card arrives silently, in quiet hours or not', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.say(ben, 'settings', { quiet: '8pm-7am', zone: 'tokyo' });
  await club.begin('hide', [ann, ben, cat], { options: { pace: 'quick' } });
  const dms = (one) => [
    one.messages(one.dm).length,
    one.notifications.filter(({ kind }) => kind === 'dm').length,
  ];
  expect([dms(ben), dms(cat)]).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

test('someone who is away hears nothing until they are back, and the status says so', async () => {
  const { club, ann, buzzes } = await waitingForBen({ settings: { away: '5 days' } });
  expect(await club.say(ann, 'game status')).toMatch(
    says('status-awaited', { who: 'Ben', task: doorSays('task'), since: /<t:\d+:R>/, away: true }),
  );
  for (let day = 0; day < 5; day++) await club.wait(DAY);
  expect(buzzes()).toEqual(['mention after 120']);
});

test('one wrong setting changes none', async () => {
  const club = await openClub();
  const [ann] = club.people;
  expect(await club.say(ann, 'settings', { remind: '2d', zone: 'Narnia' })).toMatch(
    says('unknown-zone', { typed: 'Narnia' }),
  );
  expect(await club.say(ann, 'settings')).toMatch(
    says('settings.reminders', { gap: t('days', { count: 1 }) }),
  );
});

test('a game gets one nudge in four hours', async () => {
  const { club, ann, ben, buzzes } = await waitingForBen();
  expect(await club.say(ben, 'game nudge')).toMatch(says('nobody-to-nudge'));
  expect(await club.say(ann, 'game nudge')).toMatch(says('nudged', { who: 'Ben' }));
  await club.wait(4 * HOUR - MINUTE);
  expect(await club.say(ann, 'game nudge')).toMatch(says('nudge-too-soon'));
  await club.wait(MINUTE);
  await club.say(ann, 'game nudge');
  expect(buzzes()).toEqual(['mention after 0', 'mention after 0', 'mention after 4']);
});

describe('a turn deadline', () => {
  const options = { deadline: '12h' };

  /** Checks that the computer steps in after exactly this long, and for one turn only. */
  async function expectTakeoverIn(club, time) {
    await club.wait(time - MINUTE);
    expect(await club.awaited()).toEqual([club.people[1]]);
    await club.wait(MINUTE);
    expect(await club.awaited()).toEqual([club.people[0]]);
    expect(textOf(club.lastPost())).toMatch(says('post-timed-out', { who: 'Ben' }));
    expect(await club.say(club.people[1], 'play')).toMatch(says('panel-waiting'));
  }

  test('is not there by default: nobody forfeits', async () => {
    const { club, ben } = await waitingForBen();
    await club.wait(400 * DAY);
    expect(await club.awaited()).toEqual([ben]);
  });

  test('hands the computer one turn', async () =>
    expectTakeoverIn((await waitingForBen({ options })).club, 12 * HOUR));

  test('stops for quiet hours', async () => {
    const { club } = await waitingForBen({ options, settings: { quiet: '22:00-08:00' } });
    await expectTakeoverIn(club, 22 * HOUR);
  });

  test('stops while the player is away', async () => {
    const { club } = await waitingForBen({ options, settings: { away: '3d' } });
    await expectTakeoverIn(club, 3 * DAY + 12 * HOUR);
  });

  test('stops while the bot is down', async () => {
    const { club } = await waitingForBen({ options });
    await club.wait(2 * HOUR);
    await club.restart(5 * DAY);
    await expectTakeoverIn(club, 10 * HOUR);
  });

  test('stops while the game is paused', async () => {
    const { club, ann, ben } = await waitingForBen({ options });
    await club.wait(HOUR);
    await club.say(ann, 'game pause');
    await club.wait(5 * DAY);
    expect(await club.say(ben, 'door open')).toMatch(says('game-is-paused'));
    await club.say(ann, 'game resume');
    await expectTakeoverIn(club, 11 * HOUR);
  });

  test('set in mid-game runs from then', async () => {
    const { club, ann } = await waitingForBen();
    await club.wait(5 * DAY);
    await club.say(ann, 'game option', { name: 'deadline', value: '12 hours' });
    await expectTakeoverIn(club, 12 * HOUR);
  });

  test('takes one turn at a time from a solo player too', async () => {
    const club = await openClub();
    await club.begin('door', [club.people[0]], { options });
    await club.wait(12 * HOUR);
    expect(club.posts().filter(({ content }) => says('post-timed-out').test(content))).toHaveLength(1);
    expect(await club.awaited()).toEqual([club.people[0]]);
  });
});
