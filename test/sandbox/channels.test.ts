import { expect, test } from 'vitest';
import { openApiViolations } from '../support/openapi.ts';
import { openSandbox, openWithBot } from './bot.ts';

test('only an allowed mention in a new, loud message notifies', async () => {
  const { post, call, ann, ben, here } = await openSandbox();
  const content = `<@${ann.id}> <@${ben.id}>`;
  await post({ content, allowed_mentions: { parse: [] } });
  await post({ content, flags: 4096 });
  const quiet = await post({ embeds: [{ description: content }] });
  await call('PATCH', `/channels/${here}/messages/${quiet.id}`, { content });
  const loud = await post({ content, allowed_mentions: { users: [ben.id] } });
  expect(ann.notifications).toEqual([]);
  expect(ben.notifications).toMatchObject([{ kind: 'mention', message: { id: loud.id } }]);
  await post({ content: '@everyone' });
  expect(ann.notifications).toHaveLength(1);
});

test('an enforced nonce is remembered for a few minutes only', async () => {
  const { post, clock, ann, here, sandbox } = await openSandbox();
  const send = () => post({ content: 'once', nonce: 'n', enforce_nonce: true });
  expect((await send()).id).toBe((await send()).id);
  clock.now += 10 * 60_000;
  await send();
  expect(ann.messages(here)).toHaveLength(2);
  sandbox.deleteMessage(ann.messages(here)[1]);
  expect(await send()).toMatchObject({ code: 10008 });
});

test('a DM fails on the send once it is closed, or once no server is shared', async () => {
  const { client, sandbox, ann, ben } = await openWithBot();
  const dm = await client.users.createDM(ann.id);
  await dm.send('secret');
  expect(ann.notifications).toMatchObject([{ kind: 'dm' }]);
  expect(ben.messages(ann.dm)).toEqual([]);
  ann.closeDms();
  await expect(dm.send('x')).rejects.toMatchObject({ status: 403, code: 50007 });
  ann.openDms();
  sandbox.server.removeMember(ann);
  await expect(dm.send('x')).rejects.toMatchObject({ status: 403, code: 50278 });
  const { members } = await client.guilds.fetch({ guild: sandbox.server.id, force: true });
  await expect(members.fetch(ann.id)).rejects.toMatchObject({ code: 10007 });
  expect((await members.fetch(ben.id)).displayName).toBe('Ben');
  expect((await client.application.fetch()).name).toBe('Deadletter');
  expect(openApiViolations(sandbox.requests)).toEqual([]);
});

test('posting needs the channel, the bot in its server and each permission that it uses', async () => {
  const { post, sandbox, here } = await openSandbox();
  const codeWithout = async (permission, body) => {
    sandbox.setBotPermissions(here, { deny: [permission] });
    return (await post(body)).code;
  };
  expect(await codeWithout('ViewChannel', { content: 'x' })).toBe(50001);
  expect(await codeWithout('SendMessages', { content: 'x' })).toBe(50013);
  expect(await codeWithout('EmbedLinks', { embeds: [{ title: 'x' }] })).toBe(50013);
  expect(await codeWithout('EmbedLinks', { content: 'x' })).toBeUndefined();
  sandbox.server.removeBot();
  expect(await post({ content: 'x' })).toMatchObject({ code: 50001 });
  sandbox.server.inviteBot();
  expect(await post({ content: 'x' })).toMatchObject({ status: 200 });
  sandbox.deleteChannel(here);
  expect(await post({ content: 'x' })).toMatchObject({ code: 10003 });
});

test('an archived thread refuses edits and wakes for a message; a locked one refuses both', async () => {
  const { client, sandbox, ann, here } = await openWithBot();
  const starter = await client.channels.cache.get(here).send('Start');
  const thread = await starter.startThread({ name: 'Table' });
  const message = await thread.send('Board');
  expect(thread.id).toBe(starter.id);
  sandbox.archiveThread(thread.id);
  await expect(message.edit('x')).rejects.toMatchObject({ code: 50083 });
  await thread.send('Wake');
  expect(sandbox.server.threads).toMatchObject([{ name: 'Table', archived: false }]);
  sandbox.lockThread(thread.id);
  await expect(thread.send('x')).rejects.toMatchObject({ code: 160005 });
  await expect(ann.command(thread.id, 'ping')).rejects.toThrow('locked');
});

test('a thread without a message is private unless asked otherwise, and a message has only one', async () => {
  const { call, post, here, ann } = await openSandbox();
  const open = (path, type?) => call('POST', `/channels/${path}/threads`, { name: 'x', type });
  expect(await open(here)).toMatchObject({ code: 50013 });
  expect(await open(here, 11)).toMatchObject({ type: 11, parent_id: here });
  expect(await open(ann.dm, 11)).toMatchObject({ code: 50024 });
  const { id } = await post({ content: 'x' });
  await open(`${here}/messages/${id}`);
  expect(await open(`${here}/messages/${id}`)).toMatchObject({ code: 160004 });
});

test('without history, requests reach the hook only and a channel keeps its newest messages', async () => {
  const { post, sandbox, ann, here } = await openSandbox({ history: false });
  const heard = [];
  sandbox.onRequest(({ route, global }) => heard.push([route, global]));
  await post({ content: 'oldest' });
  for (let n = 0; n < 200; n++) ann.say(here, `${n}`);
  expect(heard).toEqual([['POST /channels/:channel/messages', true]]);
  expect(sandbox.requests).toEqual([]);
  expect(ann.messages(here)[0].content).toBe('0');
});

test('a private thread is closed to the bot until someone mentions it there', async () => {
  const { post, call, sandbox, ann, here } = await openSandbox();
  const thread = sandbox.addThread(here, 'Ours', { private: true });
  expect(await post({ content: 'x' }, thread)).toMatchObject({ code: 50001 });
  expect(await call('PUT', `/channels/${thread}/thread-members/@me`)).toMatchObject({ code: 50001 });
  expect((await call('GET', `/guilds/${sandbox.server.id}/threads/active`)).threads).toEqual([]);
  ann.say(thread, `<@${sandbox.botId}>`);
  expect(await post({ content: 'x' }, thread)).toMatchObject({ status: 200 });
  expect(await call('PATCH', `/channels/${thread}`, { archived: true })).toMatchObject({ code: 50013 });
});

test('deleting a channel deletes its threads, and tells only of the channel', async () => {
  const { client, post, sandbox, here } = await openWithBot();
  const thread = sandbox.addThread(here, 'Table');
  const heard = [];
  client.ws.on('THREAD_DELETE', ({ id }) => heard.push(id));
  sandbox.deleteChannel(here);
  await new Promise((resolve) => client.ws.once('CHANNEL_DELETE', resolve));
  expect(heard).toEqual([]);
  expect(await post({ content: 'x' }, thread)).toMatchObject({ code: 10003 });
});

test('forum, announcement and voice channels each take their own messages and threads', async () => {
  const { post, call, sandbox } = await openSandbox();
  const [forum, news, voice] = (['forum', 'announcement', 'voice'] as const).map((kind) =>
    sandbox.server.addChannel(kind, kind),
  );
  const open = (channel, type) => call('POST', `/channels/${channel}/threads`, { name: 'x', type });
  expect(await post({ content: 'x' }, forum)).toMatchObject({ code: 40058 });
  expect(await post({ content: 'x' }, sandbox.addThread(forum, 'Post'))).toMatchObject({ status: 200 });
  expect(await open(news, 11)).toMatchObject({ code: 50035 });
  expect(await open(news, 10)).toMatchObject({ type: 10, parent_id: news });
  expect(await open(voice, 11)).toMatchObject({ code: 50024 });
  expect(await post({ content: 'x' }, voice)).toMatchObject({ status: 200 });
  sandbox.setBotPermissions(voice, { deny: ['Connect'] });
  expect(await post({ content: 'x' }, voice)).toMatchObject({ code: 50001 });
});
