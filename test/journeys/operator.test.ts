import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { liveOn, standIn, start } from '../cli/terminal.ts';
import { build } from '../support/process.ts';
import { inOrder, says } from '../support/says.ts';

beforeAll(build);

test("the operator's settings reach /privacy", async () => {
  const sandbox = await standIn();
  const policy = { OPERATOR_CONTACT: 'me@example.org', PRIVACY_URL: 'https://example.org/privacy' };
  start(['start'], { env: { ...liveOn(sandbox), ...policy, DELETE_SERVER_DATA_AFTER_DAYS: '30' } });
  await sandbox.ready();
  const { message } = await sandbox.user(0).command(sandbox.channel, 'privacy');
  expect(textOf(message)).toMatch(inOrder(says('privacy-removal', { days: 30 }), ...Object.values(policy)));
});
