import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSandbox } from '../../src/sandbox/index.ts';
import { button, openWithBot, row } from './bot.ts';

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'chat.json');
}

test('threads, private messages, buttons and the newest pictures survive a restart', async () => {
  const file = newFile();
  const before = await openWithBot({ file, pictureBytes: 10 });
  const thread = before.sandbox.addThread(before.here, 'Table');
  for (const bytes of ['old one', 'new one']) {
    const files = [{ attachment: Buffer.from(bytes), name: 'a.png' }];
    await before.exchange(before.ann.command(thread, 'ping'), (it) =>
      it.reply({ files, components: [row(button('Go'))], flags: 64 }),
    );
  }
  await before.client.destroy();
  await before.sandbox.close();

  const { sandbox, ann, ben, exchange } = await openWithBot({ file });
  const messages = ann.messages(thread);
  expect(messages).toEqual(before.ann.messages(thread));
  expect(ben.messages(thread)).toEqual([]);
  expect(messages.map(({ attachments }) => sandbox.bytesOf(attachments[0])?.toString())).toEqual([
    undefined,
    'new one',
  ]);
  expect(readdirSync(`${file}.pictures`)).toHaveLength(1);
  const { message } = await exchange(ann.press(messages[0], 'Go'), (it) => it.update('pressed'));
  expect(message.content).toBe('pressed');
});

test('a damaged file is named and left alone', async () => {
  const file = newFile();
  writeFileSync(file, '{"version":');
  await expect(startSandbox({ file })).rejects.toThrow(`${file}. Delete it`);
  expect(readFileSync(file, 'utf8')).toBe('{"version":');
});
