import { expect, onTestFinished, test } from 'vitest';
import { openChat } from '../support/browser.ts';
import { scratchFolder } from '../support/club.ts';
import { build, launch } from '../support/process.ts';

test('a newcomer plays a solo game on the page that `start` opens with no token', async () => {
  await build();
  const bot = launch(['start'], { cwd: scratchFolder(), env: { SANDBOX_PORT: '0' } });
  onTestFinished(async () => void (await bot.kill()));
  const [url] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const chat = await openChat(url);
  onTestFinished(() => chat.close());

  await chat.command('/game new');
  await chat.press('Hide and Seek');
  await chat.press('Start');

  const last = chat.messages.filter({ hasText: 'Game over' }).filter({ hasNotText: 'Only you' });
  let taps = 0;
  for (;;) {
    const panel = chat.messages.last().filter({ hasText: `Your turn · Round ${taps + 1}` });
    await panel.or(last).waitFor();
    if ((await last.count()) > 0) break;
    await chat.press(/ \+ |^Play .|^Face /, panel);
    taps += 1;
    const bar = chat.messages.getByRole('button', { name: /^Eat/ });
    while ((await bar.count()) > 0) await chat.press(/^Eat/);
  }

  const board = last.getByRole('img', { name: /.{20}/ });
  await board.evaluate((image: HTMLImageElement) => image.decode());
  expect(taps).toBeGreaterThan(0);
  expect(await board.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(800);
  expect(await chat.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  expect(chat.errors).toEqual([]);
});
