import { expect, test } from 'vitest';
import { openSandbox, openWithBot } from './bot.ts';

const route = 'POST /channels/:channel/messages';

test('a lost reply duplicates a retried message unless its nonce is enforced', async () => {
  const { client, sandbox, ann, here } = await openWithBot();
  const channel = client.channels.cache.get(here);
  sandbox.faults.loseReply({ route });
  await channel.send('twice');
  sandbox.faults.loseReply({ route });
  await channel.send({ content: 'once', nonce: 'n', enforceNonce: true });
  expect(ann.messages(here).map(({ content }) => content)).toEqual(['twice', 'twice', 'once']);
});

test('discord.js rides out a 429 and two server errors, none of which counts as a refusal', async () => {
  const { client, sandbox, here } = await openWithBot();
  sandbox.faults.rateLimit({ route });
  sandbox.faults.serverError({ route: /^POST \/channels/, times: 2 }, 502);
  await client.channels.cache.get(here).send('x');
  const statuses = sandbox.requests.filter((each) => each.route === route).map(({ status }) => status);
  expect(statuses).toEqual([429, 502, 502, 200]);
  expect(sandbox.refusals).toEqual([]);
});

test('a fault keeps to its channel, and lasts until stopped', async () => {
  const { sandbox, post, here } = await openSandbox();
  const fault = sandbox.faults.error({ channelId: here, times: Infinity }, { status: 400, code: 200000 });
  expect(await post({ content: 'x' }, sandbox.server.channels[1])).toMatchObject({ status: 200 });
  expect(await post({ content: 'x' })).toMatchObject({ code: 200000 });
  fault.stop();
  expect(await post({ content: 'x' })).toMatchObject({ status: 200 });
  expect(() => sandbox.faults.loseReply({ route: 'POST /typo' })).toThrow('no route');
});

test('a delayed request is overtaken', async () => {
  const { sandbox, post, ann, here } = await openSandbox();
  const fault = sandbox.faults.delay({ route }, 60_000);
  post({ content: 'slow' }).catch(() => undefined);
  await sandbox.until(() => fault.hits === 1);
  await post({ content: 'quick' });
  expect(ann.messages(here).map(({ content }) => content)).toEqual(['quick']);
});

test('the global limit can be enforced', async () => {
  const { post } = await openSandbox({ requestsPerSecond: 0 });
  expect(await post({ content: 'x' })).toMatchObject({ status: 429, global: true });
});

test('until names what it waited for in vain', async () => {
  const { sandbox } = await openSandbox();
  await expect(sandbox.until(() => false, { timeoutMs: 1, what: 'Godot' })).rejects.toThrow('Godot');
});
