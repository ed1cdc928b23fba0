import { expect, onTestFinished, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { t, word } from '../../src/language/index.ts';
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
  await chat.press(word(games.find(({ id }) => id === 'hide').name));
  await chat.press(t('button-start'));

  const withButton = (name: string) => ({ has: chat.page.getByRole('button', { name, exact: true }) });
  const posts = chat.messages.and(chat.page.locator(':not(.private)'));
  const last = posts.filter(withButton(t('button-rematch')));
  const panel = chat.messages.last().filter(withButton(t('button-hint')));
  let taps = 0;
  for (; ; taps++) {
    await panel.or(last).waitFor();
    if ((await last.count()) > 0) break;
    expect(taps, 'the game ends').toBeLessThan(100);
    await panel.locator('button.button').first().click();
    await chat.idle();
  }

  const board = last.getByRole('img', { name: /.{20}/ });
  await board.evaluate((image: HTMLImageElement) => image.decode());
  expect(taps).toBeGreaterThan(0);
  expect(await board.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(800);
  expect(await chat.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  expect(chat.errors).toEqual([]);
});
