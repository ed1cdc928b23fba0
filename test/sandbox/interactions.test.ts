import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { openApiViolations } from '../support/openapi.ts';
import { button, openWithBot, row, select } from './bot.ts';

const PRIVATE = { flags: MessageFlags.Ephemeral };
const picture = (name, text) => ({ attachment: Buffer.from(text), name, description: `Alt for ${text}` });

describe('commands', () => {
  test('arrive with their subcommand, typed options and resolved users and channels', async () => {
    const { ann, ben, here, exchange } = await openWithBot();
    const order = { blend: 'assam', sugars: 2, milk: false, for: ben, in: here };
    const { message } = await exchange(ann.command(here, 'order tea', order), (it) => {
      const { options, member } = it;
      const parts = [options.getSubcommand(), options.getInteger('sugars'), options.getBoolean('milk')];
      const names = [member.displayName, options.getMember('for').displayName, options.getChannel('in').name];
      return it.reply({ content: [...parts, ...names].join(' '), withResponse: true });
    });
    expect(message.content).toBe('tea 2 false Ann Ben general');
  });

  test('are checked against their definitions, contexts and permissions before they leave', async () => {
    const { sandbox, ann, here } = await openWithBot();
    const tea = (options) => ann.command(here, 'order tea', { blend: 'x', ...options });
    await expect(ann.command(here, 'order')).rejects.toThrow('no command /order');
    await expect(tea({ blend: undefined })).rejects.toThrow('needs blend');
    await expect(tea({ size: 'vast' })).rejects.toThrow('one of small, large');
    await expect(tea({ sugars: 4 })).rejects.toThrow('at most 3');
    await expect(tea({ lemon: true })).rejects.toThrow('no option called lemon');
    await expect(ann.command(here, 'purge')).rejects.toThrow('no command');
    await expect(sandbox.manager.command(sandbox.manager.dm, 'purge')).rejects.toThrow('no command');
  });

  test("carry the member's and the bot's permissions", async () => {
    const { sandbox, here, exchange } = await openWithBot();
    sandbox.setBotPermissions(here, { deny: ['SendMessages'] });
    const { message } = await exchange(sandbox.manager.command(here, 'purge'), (it) =>
      it.reply(`${it.memberPermissions.has('ManageGuild')} ${it.appPermissions.has('AttachFiles')}`),
    );
    expect(message.content).toBe('true false');
  });

  test('autocomplete sends what is typed and returns the suggestions', async () => {
    const { ann, exchange } = await openWithBot();
    const choices = await exchange(
      ann.autocomplete(ann.dm, 'order tea', 'blend', 'as', { sugars: 1 }),
      (it) =>
        it.respond([
          { name: `${it.options.getFocused()}sam`, value: String(it.options.getInteger('sugars')) },
        ]),
    );
    expect(choices).toEqual([{ name: 'assam', value: '1' }]);
  });
});

describe('answers', () => {
  test('a private panel is seen by its owner alone, and a new picture replaces the old', async () => {
    const { sandbox, ann, ben, here, exchange, call } = await openWithBot();
    const { message: panel, callback } = await exchange(ann.command(here, 'ping'), async (it) => {
      await it.deferReply(PRIVATE);
      await it.editReply({
        embeds: [{ image: { url: 'attachment://a.png' } }],
        files: [picture('a.png', 'first')],
        components: [row(button('Go')), row(select('pick', ['a', 'b']))],
      });
    });
    expect(callback).toBe(5);
    expect(ben.messages(here)).toEqual([]);
    await expect(ben.press(panel, 'Go')).rejects.toThrow('cannot see');
    expect(await call('GET', `/channels/${here}/messages/${panel.id}`)).toMatchObject({ code: 10008 });

    const kept = await exchange(ann.select(panel, 'pick', 'B'), (it) => it.update(it.values.join()));
    expect(kept.message).toMatchObject({ id: panel.id, content: 'b', attachments: panel.attachments });

    const { message } = await exchange(ann.press(panel, 'Go'), async (it) => {
      await it.deferUpdate();
      await it.editReply({ files: [picture('a.png', 'second')] });
    });
    expect(message.attachments.map((file) => [file.description, String(sandbox.bytesOf(file))])).toEqual([
      ['Alt for second', 'second'],
    ]);
    expect(sandbox.refusals).toHaveLength(1);
    expect(sandbox.requests.at(-1)).toMatchObject({ global: false, userId: ann.id, channelId: here });
    expect(openApiViolations(sandbox.requests)).toEqual([]);
  });

  test('a private follow-up straight after a public deferral becomes public', async () => {
    const { ann, ben, here, exchange } = await openWithBot();
    const answer = await exchange(ann.command(here, 'ping'), async (it) => {
      await it.deferReply();
      await it.followUp({ content: 'leaked', ...PRIVATE });
      await it.followUp({ content: 'kept', ...PRIVATE });
    });
    expect(ben.messages(here).map(({ content }) => content)).toEqual(['leaked']);
    expect(answer.followUps.map(({ content }) => content)).toEqual(['kept']);
  });

  test('deleting a deferred reply settles it', async () => {
    const { ann, here, exchange } = await openWithBot();
    const answer = await exchange(ann.command(here, 'ping'), (it) =>
      it.deferReply().then(() => it.deleteReply()),
    );
    expect(answer.message).toBeUndefined();
  });

  test('a late first response is refused, and the person is told', async () => {
    const { ann, here, next } = await openWithBot({ deadlineMs: 1 });
    const arrived = next();
    await expect(ann.command(here, 'ping')).rejects.toThrow('over 1 ms to acknowledge /ping');
    await expect((await arrived).reply('late')).rejects.toMatchObject({ code: 10062 });
  });

  test('a deferral that is never filled in times out', async () => {
    const { ann, here, exchange } = await openWithBot({ timeoutMs: 20 });
    await expect(exchange(ann.command(here, 'ping'), (it) => it.deferReply())).rejects.toThrow(
      'deferred, then',
    );
  });

  test('an interaction takes one callback that suits it, and its token lasts 15 minutes', async () => {
    const { sandbox, ann, here, next, call, clock } = await openWithBot();
    ann.sendCommand(here, 'ping');
    const { id, token } = await next();
    const answer = (type) => call('POST', `/interactions/${id}/${token}/callback`, { type });
    const edit = () =>
      call('PATCH', `/webhooks/${sandbox.botId}/${token}/messages/@original`, { content: 'x' });
    expect(await edit()).toMatchObject({ code: 10015 });
    for (const type of [1, 6, 7, 8, 9]) expect(await answer(type)).toMatchObject({ code: 50035 });
    expect(await answer(4)).toMatchObject({ code: 50006 });
    expect(await answer(5)).toEqual({ status: 204 });
    expect(await answer(5)).toMatchObject({ code: 40060 });
    clock.now += 14 * 60_000;
    expect(await edit()).toMatchObject({ status: 200 });
    clock.now += 2 * 60_000;
    expect(await edit()).toMatchObject({ status: 401, code: 50027 });
  });

  test('a test can send any custom id as anyone, anywhere, and expire the token', async () => {
    const { sandbox, ann, ben, here, next, post } = await openWithBot();
    await post({ components: [row(button('Go'))] });
    const sent = ben.sendControl(ann.messages(here)[0], 'forged', { channelId: ben.dm });
    const it = await next();
    expect([it.customId, it.user.id, it.channelId, it.guildId]).toEqual(['forged', ben.id, ben.dm, null]);
    await it.deferReply();
    await sent.acknowledged;
    sandbox.expireTokens();
    await expect(it.editReply('x')).rejects.toMatchObject({ code: 50027 });
  });
});
