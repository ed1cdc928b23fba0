import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { Game } from '../../src/engine/index.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { workerPool } from '../../src/workers/pool.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { withFile } from '../store/sample-store.ts';
import { scratchFolder } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { annAndBen, doorTurn, errorsIn, jobsLeft, sendsTo, sketching } from './watch.ts';

const bug = () => {
  throw new Error('A bug');
};

test('an exception in a move changes nothing, gives a reference to the log, and spares other tables', async () => {
  const halfDone = (verb) => ({ ...verb, apply: (...args) => (verb.apply(...args), bug()) });
  const broken: Game = { ...lastDoor, id: 'broken', verbs: lastDoor.verbs.map(halfDone) };
  const { club, sandbox, ann, cat } = await annAndBen({ games: [lastDoor, broken] });
  const [, other] = sandbox.server.channels;
  await club.begin('broken', [cat], { channel: other });
  const before = await club.match(other);
  const reply = await club.say(cat, 'play', { move: 'open' }, other);
  const [line] = errorsIn(club);
  expect(reply).toMatch(says('fault.move-not-made'));
  expect(reply).toMatch(says('fault', { reference: String(line.reference) }));
  expect(line.err).toMatchObject({ message: 'A bug' });
  expect(await club.match(other)).toEqual(before);
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ann' }));
});

test('a post that cannot be worded goes as a bare line, and holds up none after it', async () => {
  const narrate = (event, names) =>
    event.kind === 'braced' ? bug() : lastDoor.wording.narrate(event, names);
  const games = [{ ...lastDoor, wording: { ...lastDoor.wording, narrate } }];
  const { club, ann, ben } = await annAndBen({ games });
  for (const move of ['brace', 'open', 'stop']) await club.say(ann, 'play', { move });
  expect(club.lastPost().mentions).toEqual([ben.id]);
  expect(await jobsLeft(club)).toBe(0);
});

test('a picture that fails is replaced by the board in words', async () => {
  const { club } = await annAndBen({ worker: (real) => ({ ...real, paint: bug }) });
  expect(club.lastPost().attachments).toEqual([]);
  expect(textOf(club.lastPost())).toMatch(doorSays('finds', { who: 'Ann', finds: 0 }));
});

test('a computer player that keeps failing pauses its game, and resuming tries again', async () => {
  let mended = false;
  const worker = (real) => ({ ...sketching(real), think: (order) => (mended ? real.think(order) : bug()) });
  const { club, sandbox, cat } = await annAndBen({ worker });
  const [, other] = sandbox.server.channels;
  await club.begin('door', [cat], { channel: other, computers: 1 });
  await doorTurn(cat, other);
  for (let tries = 0; tries < 4; tries++) await club.wait(MINUTE);
  expect(textOf(club.lastPost(other))).toMatch(says('news-computer-stuck'));
  mended = true;
  await club.say(cat, 'game resume', {}, other);
  expect(textOf(club.lastPost(other))).toMatch(
    doorSays('opened', { who: t('computer-name', { number: 1 }) }),
  );
});

test('a game whose state will not load can be ended, even with a post still to send', async () => {
  const { club, faults, ann, ben } = await annAndBen();
  faults.serverError({ route: /messages$/, channelId: club.channel, times: 2 });
  await doorTurn(ann, club.channel);
  await club.settle();
  await club.db().write((tx) => tx.match.updateMany({ data: { state: '{"doors": secret card' } }));
  expect(await club.say(ben, 'play')).toMatch(says('fault'));
  await ann.press((await ann.command(club.channel, 'game end')).message, control('end'));
  await club.wait(MINUTE);
  expect(textOf(club.lastPost())).toMatch(says('news-ended'));
  expect(await club.say(ann, 'game new', { game: 'door' })).toMatch(says('lobby-opened'));
  expect(JSON.stringify(club.logs)).not.toContain('secret');
});

/** Makes the database refuse one kind of write, as it would refuse all on a full disk. */
function refuse(database: string, writes: string) {
  const trigger = `CREATE TRIGGER refusal BEFORE ${writes} BEGIN SELECT RAISE(ABORT, 'full'); END`;
  withFile(database, (file) => file.exec(trigger));
  return () => withFile(database, (file) => file.exec('DROP TRIGGER refusal'));
}

test('a post that cannot be crossed off is not sent again, however long that lasts', async () => {
  const { club, sandbox, ann } = await annAndBen();
  const sent = sendsTo(sandbox, club.channel).length;
  const allow = refuse(club.database, 'DELETE ON Job');
  await doorTurn(ann, club.channel);
  await club.wait(HOUR);
  allow();
  await club.wait(MINUTE);
  expect([sendsTo(sandbox, club.channel).length - sent, await jobsLeft(club)]).toEqual([1, 0]);
});

test('time in which nothing could be saved does not count towards a deadline', async () => {
  const { club, ann } = await annAndBen();
  await club.say(ann, 'game option', { name: 'deadline', value: '1d' });
  const allow = refuse(club.database, 'UPDATE ON Uptime');
  await club.wait(2 * DAY).catch(() => undefined);
  allow();
  await club.wait(MINUTE);
  expect((await club.match()).play.moves).toBe(0);
  await club.wait(DAY);
  expect((await club.match()).play.moves).toBeGreaterThan(0);
});

test('a worker thread that hangs or dies is replaced', async () => {
  const entry = join(scratchFolder(), 'thread.mjs');
  writeFileSync(
    entry,
    `export function think({ game }) {
       while (game === 'hangs');
       if (game === 'dies') setTimeout(() => { throw new Error('A bug'); });
       return game;
     }`,
  );
  const worker = workerPool(pathToFileURL(entry), 1, { patience: 1500 });
  onTestFinished(() => worker.close());
  const think = (game: string) => worker.think({ game, view: null, moves: [], seed: 0 });
  await expect(think('hangs')).rejects.toThrow();
  for (const game of ['dies', 'sound']) {
    await expect.poll(() => think(game), { timeout: 60_000 }).toBe(game);
    await sleep(200);
  }
});

test('a thread is not ended in the middle of an import, by a stop or by calling off its work', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'slow.mjs'), 'await new Promise((done) => setTimeout(done, 200));');
  writeFileSync(
    join(folder, 'thread.mjs'),
    `const work = () => import('./slow.mjs').then(() => 'loaded');
     export { work as paint, work as think, work as review, work as choose };`,
  );
  const worker = workerPool(pathToFileURL(join(folder, 'thread.mjs')), 1, { grace: 60_000 });
  const stop = new AbortController();
  const inHand = Promise.all(
    ['paint', 'think', 'review', 'choose'].map((name) => worker[name]({}, stop.signal)),
  );
  stop.abort();
  await expect(worker.choose({}, stop.signal)).rejects.toThrow('aborted');
  await worker.close();
  expect(await inHand).toEqual(['loaded', 'loaded', 'loaded', 'loaded']);
});

test('a thread that hangs does not hold up a stop', async () => {
  const entry = join(scratchFolder(), 'thread.mjs');
  writeFileSync(entry, 'export function paint() { for (;;); }');
  const worker = workerPool(pathToFileURL(entry), 1, { grace: 100 });
  await Promise.all([expect(worker.paint({})).rejects.toThrow('Terminating'), worker.close()]);
});
