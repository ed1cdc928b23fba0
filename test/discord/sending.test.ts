import { pino } from 'pino';
import { expect, test } from 'vitest';
import { send } from '../../src/discord/delivery/send.ts';
import { TaskQueue } from '../../src/workers/queue.ts';
import { localWorker } from '../../src/workers/tasks.ts';
import { lastDoor } from '../support/last-door/game.ts';

test('a picture is on its way to be drawn before its screen is put into words, and they go together', async () => {
  const steps: string[] = [];
  const worker = localWorker([lastDoor]);
  const paint = (task) => {
    steps.push('picture');
    return worker.paint(task);
  };
  const sender = { tasks: new TaskQueue({ ...worker, paint }, 1, () => {}), log: pino({ enabled: false }) };
  const picture = { task: { game: lastDoor.id, scene: 'cover' as const }, caption: 'A door' };
  const inFull = () => {
    steps.push('words');
    return { cards: [{ description: 'Knock?', colour: 0, image: picture }] };
  };

  const { body, files } = await send(sender, { picture, inFull }, 'reply', async (payload) => payload);
  expect(steps).toEqual(['picture', 'words']);
  expect(files).toHaveLength(1);
  expect(body.embeds).toMatchObject([
    { description: 'Knock?', image: { url: `attachment://${files[0].name}` } },
  ]);
});
