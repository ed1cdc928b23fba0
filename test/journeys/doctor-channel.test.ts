import { beforeAll, expect, test } from 'vitest';
import { liveOn, run, standIn } from '../cli/terminal.ts';
import { build } from '../support/process.ts';

beforeAll(build);

test('doctor --channel takes an id or a link, and exits with 1 if a step fails', async () => {
  const sandbox = await standIn();
  const env = liveOn(sandbox);
  const sound = await run(['doctor', '--channel', sandbox.channel], { env });
  expect(sound).toMatchObject({ code: 0, stdout: expect.stringMatching(/^ok {4}Picture: /m) });

  sandbox.setBotPermissions(sandbox.channel, { deny: ['AttachFiles'] });
  const link = `https://discord.com/channels/${sandbox.server.id}/${sandbox.channel}`;
  const short = await run(['doctor', '--channel', link], { env });
  expect(short).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL {2}Picture: .*Attach Files/m),
  });
});

test('doctor --channel needs a token, and refuses a name', async () => {
  expect(await run(['doctor', '--channel', '123456789012345678'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL {2}Token: DISCORD_TOKEN is not set/m),
  });
  const stderr = [/Give a channel's id or link/, /--help/];
  expect((await run(['doctor', '--channel', 'general'], { stderr })).code).toBe(2);
});
