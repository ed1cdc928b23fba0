import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { doorTurn } from '../reliability/watch.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { playOut, takeTurn } from '../support/players.ts';
import { doorSays, inOrder, says } from '../support/says.ts';
import { openTable } from '../support/table.ts';

const computer = t('computer-name', { number: 1 });
const opened = (who) => doorSays('opened', { who });

/** Ann plays a turn and leaves, the computer plays one, and Cat takes the seat. */
async function threeHolders() {
  const table = await openTable(2);
  const { club, ann, ben, cat } = table;
  await doorTurn(ann, club.channel);
  await table.confirm(ann, 'game leave', 'quit');
  await doorTurn(ben, club.channel);
  await club.settle();
  await club.say(ann, 'game substitute', { user: cat.id });
  return { ...table, first: await table.press(cat, table.postWith('accept'), 'accept') };
}

test('the log credits each move to whoever made it, between the handovers', async () => {
  const { club, ben, cat, first } = await threeHolders();
  expect(textOf(first)).toMatch(says('panel-so-far'));
  await doorTurn(ben, club.channel);
  await doorTurn(cat, club.channel);
  expect(await club.say(ben, 'log')).toMatch(
    inOrder(
      says('news-started', { who: '**Ann**' }),
      opened('Ann'),
      says('news-handed-over'),
      opened(computer),
      says('news-substituted', { heir: '**Cat**' }),
      opened('Cat'),
    ),
  );
  const actors = await club.db().read((tx) => tx.matchEvent.findMany({ orderBy: { id: 'asc' } }));
  expect(actors.map(({ actor }) => actor)).toEqual([0, 0, 0, 3]);
});

test('a replay names who held each seat then, and says that the game was ended early', async () => {
  const { club, ben, ask, press, confirm } = await threeHolders();
  await confirm(ben, 'game end', 'end');
  const replay = await ask(ben, 'replay');
  expect(textOf(replay)).not.toMatch(says('replay-ended'));
  expect(textOf(await press(ben, replay, 'frame', 'next'))).toMatch(opened('Ann'));
  expect(textOf(await press(ben, replay, 'frame', 'last'))).toMatch(
    inOrder(says('news-ended-by', { who: '**Ben**' }), says('replay-ended')),
  );
  expect(club.posts().length).toBeGreaterThan(4);
});

async function forget({ ask, press }, person) {
  await press(person, await press(person, await ask(person, 'privacy'), 'forget'), 'forget', 'sure');
}

test('the moves of someone whose data is deleted are those of a former player', async () => {
  const table = await openTable(2);
  const { club, ann, ben } = table;
  await doorTurn(ann, club.channel);
  await forget(table, ann);
  const log = await club.say(ben, 'log');
  expect(log).toMatch(opened(t('former-player')));
  expect(log).not.toMatch(/Ann/);
  expect(log).not.toMatch(opened(computer));
});

/** Last Door, which the last seat always wins. */
const rigged = {
  ...lastDoor,
  outcome: (state) => lastDoor.outcome(state) && { winners: [state.bags.length - 1], score: 7 },
};
const statsOf = async ({ ask }, person) =>
  (await ask(person, 'stats')).embeds.map(({ description }) => description);
const line = (kind, played, won, server = false) =>
  t(`stats-${kind}`, { score: t(server ? 'stats-server-score' : 'stats-score', { played, won }) });

test("leaving does not erase a loss, nor change the kind of anyone's game", async () => {
  const table = await openTable(2, { games: [rigged] });
  const { club, ann, ben } = table;
  await table.confirm(ben, 'game leave', 'quit');
  await club.say(ben, 'game reclaim');
  await takeTurn(ann, club.channel, quickRandom(1));
  await table.confirm(ann, 'game leave', 'quit');
  await playOut(club);
  expect((await statsOf(table, ann))[0]).toContain(line('people', 1, 0));
  expect((await statsOf(table, ben))[0]).toContain(line('people', 1, 1));
});

test('a solo win is counted apart and tops no table, and the best score is kept', async () => {
  const table = await openTable(1, { games: [rigged] });
  await playOut(table.club);
  const [own, server] = await statsOf(table, table.ann);
  expect(own.split('\n').slice(1)).toEqual([line('alone', 1, 1), t('stats-best', { best: 7 })]);
  expect(server).not.toMatch(says('stats-leaders'));
});

test("deleting data leaves the server's totals as they were, and alike games can be told apart", async () => {
  const table = await openTable(0, { games: [rigged] });
  const { club, ann, ben, cat } = table;
  for (let game = 0; game < 2; game++) {
    await club.begin('door', [ann, ben]);
    await playOut(club);
  }
  expect(new Set((await ann.autocomplete(club.channel, 'replay', 'game')).map(({ name }) => name)).size).toBe(
    2,
  );
  for (const person of [ann, ben]) await forget(table, person);
  const [, server] = await statsOf(table, cat);
  expect(server).toContain(line('people', 2, 2, true));
  expect(server).not.toMatch(/Ann|Ben/);
});
