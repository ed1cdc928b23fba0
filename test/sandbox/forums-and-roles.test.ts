import { expect, test } from 'vitest';
import { openApiViolations } from '../support/openapi.ts';
import { openSandbox, openWithBot, row } from './bot.ts';

test('a post needs a first message, and only tags that its forum has and allows', async () => {
  const { sandbox, call, ann } = await openSandbox();
  const { forum } = sandbox;
  const open = (more) => call('POST', `/channels/${forum}/threads`, { name: 'x', ...more });
  const define = (...names) =>
    call('PATCH', `/channels/${forum}`, { available_tags: names.map((name) => ({ name })) });
  const message = { content: 'First' };
  expect(await open({})).toMatchObject({ code: 50035 });
  expect(await open({ message: {} })).toMatchObject({ code: 50006 });
  expect(await define('Open')).toMatchObject({ code: 50013 });
  sandbox.setBotPermissions(forum, { allow: ['ManageChannels'], deny: ['CreatePublicThreads'] });
  expect(await define('x'.repeat(21))).toMatchObject({ code: 50035 });
  const [{ id: tag }] = (await define('Open')).available_tags;
  expect(await open({ message, applied_tags: [forum] })).toMatchObject({ code: 10087 });
  const post = await open({ message, applied_tags: [tag] });
  expect(post).toMatchObject({ type: 11, message_count: 0, applied_tags: [tag] });
  expect(ann.messages(post.id)).toMatchObject([{ id: post.id, content: 'First' }]);
  expect(sandbox.server.threads).toMatchObject([{ tags: ['Open'] }]);

  sandbox.setTags(forum, ['Staff'], { required: true, moderated: true });
  const [{ id: staff }] = (await call('GET', `/channels/${forum}`)).available_tags;
  expect(await open({ message })).toMatchObject({ code: 40067 });
  expect(await open({ message, applied_tags: [staff] })).toMatchObject({ code: 50013 });
});

test('a role is notified only if it is allowed, and is mentionable or the bot may mention everyone', async () => {
  const { sandbox, post, ann, here } = await openSandbox();
  const [open, closed] = [true, false].map((mentionable) => sandbox.server.addRole('x', { mentionable }));
  for (const role of [open, closed]) sandbox.server.giveRole(ann, role);
  const mentions = async (role, roles = [role]) =>
    (await post({ content: `<@&${role}>`, allowed_mentions: { roles } })).mentions.length;
  expect([await mentions(closed), await mentions(open, [])]).toEqual([1, 0]);
  sandbox.setBotPermissions(here, { deny: ['MentionEveryone'] });
  expect([await mentions(closed), await mentions(open)]).toEqual([0, 1]);
});

test('a select of channels or roles lists those of its server, and of the kinds asked for', async () => {
  const { sandbox, post, exchange, ann, here } = await openWithBot();
  const channels = { type: 8, custom_id: 'where', channel_types: [15] };
  await post({ components: [row(channels), row({ type: 6, custom_id: 'who' })] });
  const [message] = ann.messages(here);
  const where = await exchange(ann.select(message, 'where', 'forum'), (it) =>
    it.reply(it.channels.first().id),
  );
  const who = await exchange(ann.select(message, 'who', 'Moderators'), (it) =>
    it.reply(it.roles.first().name),
  );
  expect([where.message.content, who.message.content]).toEqual([sandbox.forum, 'Moderators']);
  await expect(ann.select(message, 'where', 'general')).rejects.toThrow('is not among');
  expect(openApiViolations(sandbox.requests)).toEqual([]);
  const wrongDefault = { ...channels, default_values: [{ id: here, type: 'role' }] };
  expect(await post({ components: [row(wrongDefault)] })).toMatchObject({ code: 50035 });
});
