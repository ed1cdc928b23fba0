import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Locator } from 'playwright-core';

const PHONE = { width: 390, height: 844 };
const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FOLDERS = (process.env.PATH ?? '').split(delimiter);

const chromiumPath = NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

/** Opens the sandbox's page in Chromium at phone size. Each action returns once its answer is on the screen. */
export async function openChat(url: string, viewport = PHONE) {
  if (!chromiumPath) throw new Error(`Browser tests need one of ${NAMES.join(', ')} on PATH.`);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const page = await browser.newPage({ viewport, hasTouch: true });
  /** Script errors and breaches of the content security policy. Expect `[]`. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));

  const messages = page.getByRole('log').getByRole('article');
  const input = page.getByRole('combobox', { name: 'Message', exact: true });
  const idle = () => page.locator('main[aria-busy="false"]').waitFor();
  const named = (name: string | RegExp) => ({ name, exact: true });

  async function tap(target: Locator) {
    await target.click();
    await idle();
  }
  const tab = (nav: string, name: string) =>
    page
      .getByRole('navigation', { name: nav })
      .getByRole('button')
      .filter({ has: page.getByText(name, { exact: true }) });

  try {
    await page.goto(url);
    await idle();
  } catch (error) {
    await browser.close();
    throw error;
  }

  return {
    page,
    errors,
    messages,
    input,
    idle,
    switchPlayer: (name: string) => tap(tab('Players', name)),
    /** A channel or thread by name, or `DMs`. */
    openChannel: (name: string) => tap(tab('Channels', name)),
    /** Types a whole line, such as `/game new game:hide`, and sends it. */
    async command(line: string) {
      await input.fill(line);
      await input.press('Enter');
      await idle();
    },
    /** Presses the newest button with this label. */
    press: (label: string | RegExp, within: Locator = messages) =>
      tap(within.getByRole('button', named(label)).last()),
    /** Chooses options by label from the newest select with this placeholder. */
    async choose(placeholder: string | RegExp, ...labels: (string | RegExp)[]) {
      await messages.getByRole('combobox', named(placeholder)).last().click();
      const sheet = page.getByRole('dialog');
      const done = sheet.getByRole('button', { name: 'Done' });
      const several = (await done.count()) > 0;
      for (const label of labels) await sheet.getByRole('option', named(label)).first().click();
      if (several) await done.click();
      await idle();
    },
    close: () => browser.close(),
  };
}
