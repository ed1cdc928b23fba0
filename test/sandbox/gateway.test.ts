import { once } from 'node:events';
import { Events, GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { clientFor, openSandbox, openWithBot } from './bot.ts';

async function identify(sandbox, details) {
  const socket = new WebSocket(`${sandbox.url.replace('http', 'ws')}/gateway?v=10`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: sandbox.token, intents: 1, ...details } }));
  return socket;
}

test.each([
  ['a wrong token', { token: 'wrong' }, 4004],
  ['a shard out of range', { shard: [2, 2] }, 4010],
  ['a privileged intent', { intents: GatewayIntentBits.MessageContent }, 4014],
])('%s closes the gateway', async (_, details, code) => {
  const { sandbox } = await openSandbox();
  expect((await once(await identify(sandbox, details), 'close'))[0]).toBe(code);
});

test('over 2500 servers need a second shard', async () => {
  const { sandbox } = await openSandbox();
  for (let n = 0; n < 2500; n++) sandbox.addServer(`Server ${n}`);
  expect((await once(await identify(sandbox, {}), 'close'))[0]).toBe(4011);
});

test('discord.js cannot log in with a wrong token', async () => {
  const { sandbox } = await openSandbox();
  await expect(clientFor(sandbox).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(sandbox.refusals).toMatchObject([{ status: 401 }]);
});

test('what happens while the gateway is down is replayed on resuming', async () => {
  const { sandbox, ann, here, exchange } = await openWithBot({ deadlineMs: 30_000 });
  sandbox.gateway.drop();
  const { message } = await exchange(ann.command(here, 'ping'), (it) => it.reply('pong'));
  expect(message.content).toBe('pong');
  expect(sandbox.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('a bot that died without a word can identify again', async () => {
  const { sandbox } = await openSandbox();
  const dead = await identify(sandbox, {});
  await sandbox.until(() => sandbox.gateway.connected);
  dead.terminate();
  await sandbox.until(() => !sandbox.gateway.connected);
  await identify(sandbox, {});
  await sandbox.until(() => sandbox.gateway.connected);
  expect(sandbox.gateway.identifies).toBe(2);
});

test.each([
  [[GatewayIntentBits.Guilds], 0],
  [[GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages], 1],
])('intents %j hear %i messages', async (intents, count) => {
  const { sandbox, client, ann, here } = await openWithBot({}, { intents });
  const heard = [];
  client.on(Events.MessageCreate, (message) => heard.push(message));
  ann.say(here, 'hello');
  sandbox.server.removeBot();
  await once(client, Events.GuildDelete);
  expect(heard).toHaveLength(count);
});

test('servers are spread over the shards, and DMs arrive on shard 0', async () => {
  const { sandbox, client, ann, next } = await openWithBot({ shards: 2 }, { shards: 'auto' });
  const other = sandbox.addServer('Other');
  await once(client, Events.GuildCreate);
  const shards = [];
  client.ws.on('INTERACTION_CREATE', (_, shard) => shards.push(shard));
  for (const channel of [sandbox.channel, other.channels[0], ann.dm]) {
    ann.sendCommand(channel, 'ping');
    await next();
  }
  expect(shards).toEqual([0, 1, 0]);
});
