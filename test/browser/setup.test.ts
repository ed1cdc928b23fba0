import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { selectsOf } from '../../src/sandbox/index.ts';
import { openChat } from '../support/browser.ts';
import { openClub } from '../support/club.ts';
import { playOut } from '../support/players.ts';
import { SCREEN } from './measure.ts';

test('an organiser sets a server up on a phone, a screen at a time, and a game goes through its forum', async () => {
  const club = await openClub({ games });
  const { sandbox } = club;
  const chat = await openChat(sandbox.url);
  onTestFinished(() => chat.close());
  const screen = chat.messages.filter({ hasText: 'Server set-up' });
  let shots = 0;
  async function look() {
    await club.settle();
    if (process.env.SHOTS)
      await chat.page.screenshot({ path: join(process.env.SHOTS, `setup-${++shots}.png`) });
  }
  async function choose(menu: string, ...labels: string[]) {
    await chat.choose(menu, ...labels);
    await expect.poll(async () => (await screen.boundingBox()).height).toBeLessThanOrEqual(SCREEN);
  }
  async function set(setting: string, menu: string, ...labels: string[]) {
    await choose('Choose a setting to change', setting);
    await choose(menu, ...labels);
    await look();
  }

  await chat.switchPlayer('Fay');
  await chat.command('/server setup');
  await look();
  sandbox.setBotPermissions(sandbox.forum, { deny: ['SendMessagesInThreads', 'EmbedLinks'] });
  await set('Home channel', 'Choose a channel', 'forum');
  expect(await screen.innerText()).toContain(
    'Not saved. I need Embed Links and Send Messages in Threads in #forum.',
  );
  sandbox.setBotPermissions(sandbox.forum, {});
  await set('Home channel', 'Choose a channel', 'forum');
  sandbox.setBotPermissions(sandbox.forum, { allow: ['ManageChannels'] });
  await chat.press('Check again');
  await look();
  await chat.press('Add the tags');
  await set('Results channel', 'Choose a channel', 'second-table');
  await set('Daily challenge', 'Choose a channel', 'second-table');
  await set('Role to ping', 'Choose a role', 'Up for a game');
  await set('Games allowed', 'Choose the games to allow', 'Escape from Silver City');
  expect(await screen.innerText()).toMatch(/Games allowed: 3 of 4[^]*Role to ping: @Up for a game/);
  const [settings] = selectsOf(sandbox.manager.messages(club.channel).at(-1));
  for (const { label } of settings.options) {
    await choose('Choose a setting to change', label);
    if (/Packs|missed/.test(label)) await look();
  }

  await chat.command('/game new game:hide');
  await look();
  await chat.openChannel('Find a game');
  await look();
  const post = sandbox.server.threads.at(-1);
  await chat.openChannel(post.name);
  await look();
  await chat.press('Start');
  await playOut(club, post.id);
  await chat.openChannel('forum');
  await look();
  expect(await chat.page.locator('.post').first().innerText()).toMatch(/Hide and Seek\s+Over/);
  await chat.openChannel('second-table');
  await look();
  expect(await chat.messages.last().innerText()).toContain('Played by Fay.');
  expect(chat.errors).toEqual([]);
}, 240_000);
