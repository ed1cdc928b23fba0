import { expect, onTestFinished, test } from 'vitest';
import { openChat } from '../support/browser.ts';
import { button, openWithBot, row, select } from '../sandbox/bot.ts';

const MARKED_UP = [
  '## Title',
  '**bold *both*** __under__ ~~gone~~ `**code**` \\*plain\\* snake_case_name <img src=x>',
  '> quoted',
  '- item',
  '-# small',
  '[bad](javascript:alert(1)) <t:1893448800:R>',
].join('\n');

test('the page can be played in on a phone', async () => {
  const { sandbox, client, ben, post } = await openWithBot({ suggestedCommand: '/ping', deadlineMs: 30_000 });
  client.on('interactionCreate', (it) => {
    if (it.isAutocomplete())
      return it.respond([{ name: 'Assam tea', value: `${it.options.getFocused()}sam` }]);
    if (it.isStringSelectMenu()) return it.update(`Chose ${it.values.join()}`);
    if (it.isButton())
      return it.reply({ components: [row(select('s', ['a', 'b'], { max_values: 2 }))], flags: 64 });
    if (it.commandName === 'ping') return it.reply(MARKED_UP);
    const values = it.options.data[0].options.map(({ value }) => JSON.stringify(value));
    return it.reply({ content: `${values.join()} <@${ben.id}>`, components: [row(button('Pour'))] });
  });
  const chat = await openChat(sandbox.url);
  onTestFinished(chat.close);
  const { page, messages } = chat;
  const newest = messages.last();

  await chat.press('Try /ping', page.getByRole('region', { name: 'Welcome' }));
  const tags = ['h4', 'strong em', 'u', 's', 'code', 'blockquote', 'li', 'small', 'time', 'img', 'a'];
  const texts = await Promise.all(tags.map((tag) => newest.locator(`.text ${tag}`).allInnerTexts()));
  expect(texts.map((each) => each.join().trim()).join('|')).toBe(
    'Title|both|under|gone|**code**|quoted|item|small|2 hours ago||',
  );
  expect(await newest.innerText()).toContain('*plain* snake_case_name <img src=x>');

  await chat.input.fill('/ord');
  await page.getByRole('option', { name: '/order tea' }).click();
  await chat.input.pressSequentially('as');
  await chat.input.press('Tab');
  await expect.poll(() => chat.input.inputValue(), { timeout: 30_000 }).toBe('/order tea blend:assam ');
  await chat.command('/order tea earl grey sugars:9');
  expect(await page.getByRole('alert').innerText()).toContain('at most 3');
  await chat.command('/order tea earl grey size:Large sugars:2 milk:true for:@ben');
  expect(await newest.innerText()).toContain(`"earl grey","large",2,true,"${ben.id}" @Ben`);
  expect(await page.getByRole('button', { name: 'Ben, 1 unread' }).count()).toBe(1);

  await chat.press('Pour');
  await chat.choose('Make a selection', 'A', 'B');
  expect(await newest.innerText()).toMatch(/Chose a,b[^]*Only you can see this/);
  await chat.switchPlayer('Ben');
  expect(await messages.count()).toBe(2);
  await chat.switchPlayer('Ann');
  await chat.press('Dismiss message');
  expect(await messages.count()).toBe(2);

  const url = `https://discord.com/channels/@me/${sandbox.user(0).dm}`;
  await post({ components: [row({ type: 2, style: 5, label: 'Open', url })] });
  await page.getByRole('link', { name: 'Open' }).click();
  await page.getByRole('switch').click();
  await chat.idle();
  expect(await post({ content: 'x' }, sandbox.user(0).dm)).toMatchObject({ code: 50007 });
  expect(chat.errors).toEqual([]);
});
