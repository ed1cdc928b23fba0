import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { moveButtons } from '../support/players.ts';
import { annAndBen } from './watch.ts';

/** What the heartbeat reads, at any moment. */
const HEARTBEAT = /FROM \W*(main\W+)?(Repair|Job|Alarm|Uptime)\b|wakeAt` <=/;

test('opening a panel takes three reads, and so does a move with its next panel', async () => {
  const { club, ann } = await annAndBen();
  await club.say(ann, 'settings', { tips: false });
  const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const tablesRead = () =>
    prepare.mock.calls
      .splice(0)
      .filter(([sql]) => sql.startsWith('SELECT') && !HEARTBEAT.test(sql))
      .map(([sql]) => /FROM `main`.`(\w+)`/.exec(sql)?.[1]);

  const { message } = await ann.command(club.channel, 'play');
  expect(tablesRead()).toEqual(['User', 'Table', 'Move']);
  const brace = moveButtons(message).find(({ custom_id }) => custom_id.endsWith(':brace'));
  await ann.sendControl(message, brace.custom_id).answer;
  expect(tablesRead()).toEqual(['User', 'Table', 'User']);
  expect((await club.match()).play.moves).toBe(1);
});
