import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { startSandbox, textOf } from '../../src/sandbox/index.ts';
import { matchOnDisk, peek } from '../reliability/peek.ts';
import { scratchFolder } from '../support/club.ts';
import { openApiViolations } from '../support/openapi.ts';
import { control, isMyTurn, isOver, listedMoves, postsIn, startGame, takeTurn } from '../support/players.ts';
import { build, launchBot } from '../support/process.ts';
import { says } from '../support/says.ts';

test('four play Hide and Seek to the end, one with closed DMs, though the process is killed in mid-round', async () => {
  await build();
  const cwd = scratchFolder();
  const sandbox = await startSandbox({ deadlineMs: 20_000 });
  let bot = await launchBot(sandbox, { cwd });
  onTestFinished(async () => {
    await bot.kill();
    await sandbox.close();
  });
  const { channel } = sandbox;
  const players = [0, 1, 2, 3].map((index) => sandbox.user(index));
  const [ann, , , dev] = players;
  const random = quickRandom(1);
  const posts = () => postsIn(ann, channel);
  dev.closeDms();
  await startGame({ game: 'hide', players, channel });

  const whoseTurn = async () => {
    for (const one of players) if (isMyTurn((await one.command(channel, 'play')).message)) return one;
  };
  await takeTurn(await whoseTurn(), channel, random);
  const next = await whoseTurn();
  await sandbox.until(() => posts().length === 3);
  const oldPost = posts().at(-1);
  const { message: oldPanel } = await next.press(oldPost, control('play'));
  expect(isMyTurn(oldPanel)).toBe(true);
  const {
    id,
    moves: [move],
  } = await listedMoves(next, oldPanel);

  await bot.kill('SIGKILL');
  bot = await launchBot(sandbox, { cwd });
  expect(bot.output.stdout).toContain('(1 game)');
  const database = join(cwd, 'data/deadletter.db');
  const movesMade = () => peek<{ text: string }>(database, 'SELECT text FROM Move ORDER BY number');
  const before = movesMade().length;
  await next.sendControl(oldPanel, id, { values: [move] }).answer;
  expect(movesMade()[before]).toEqual({ text: move });
  expect((await dev.press(oldPost, control('hand'))).message).toMatchObject({
    onlyFor: dev.id,
    attachments: [expect.anything()],
  });

  for (let one = await whoseTurn(); one; one = await whoseTurn()) await takeTurn(one, channel, random);
  await sandbox.until(() => isOver(ann, channel));
  expect(textOf(posts().at(-1))).toMatch(says('post-over'));
  expect(matchOnDisk(database, channel).status).toBe('finished');
  expect(
    posts()
      .slice(1)
      .every(({ attachments }) => attachments.length === 1),
  ).toBe(true);
  expect(ann.messages(ann.dm).length).toBeGreaterThan(0);
  expect(dev.messages(dev.dm)).toEqual([]);
  // A request cut off by the kill is refused as incomplete. 40060 is a slow reply that its deferral overtook.
  expect(sandbox.refusals.filter(({ code }) => code !== 50007 && code !== 40060).length).toBeLessThanOrEqual(
    1,
  );
  expect(openApiViolations(sandbox.requests)).toEqual([]);
  expect(bot.output.stdout).not.toMatch(/"level":[456]0/);
});
