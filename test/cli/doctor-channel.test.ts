import { describe, expect, test } from 'vitest';
import { checkDiscord } from '../../src/discord/checkup/index.ts';
import { ALL_NEEDS } from '../../src/discord/permissions.ts';
import { t } from '../../src/language/index.ts';
import type { SandboxOptions } from '../../src/sandbox/index.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { openApiViolations } from '../support/openapi.ts';
import { standIn } from './terminal.ts';

const MESSAGE_STEPS = ['Post', 'Nonce', 'Embed', 'Picture', 'Edit', 'Read'];
const STEPS = ['Channel', ...MESSAGE_STEPS, 'Members', 'Thread', 'Archive', 'Wake', 'Invite', 'DM'];

async function surgery(options: SandboxOptions = {}) {
  const sandbox = await standIn(options);
  const owner = sandbox.user(0);
  async function examine(channelId?: string, operator = {}) {
    const found = [];
    for await (const finding of checkDiscord(sandbox, { games: [lastDoor], operator, channelId }))
      found.push(finding);
    expect(openApiViolations(sandbox.requests)).toEqual([]);
    const at = (level) => found.filter((one) => one.level === level).map(({ text }) => text.split(':')[0]);
    const line = (subject) =>
      found
        .filter(({ text }) => text.startsWith(`${subject}:`))
        .map(({ level, text }) => `${level} ${text}`)
        .join();
    return { passed: at('ok').filter((step) => STEPS.includes(step)), failed: at('fail'), line };
  }
  const left = (channel = sandbox.channel) =>
    [channel, owner.dm, ...sandbox.server.threads.map(({ id }) => id)].flatMap((id) => owner.messages(id));
  return { sandbox, owner, here: sandbox.channel, examine, left };
}

describe('in a channel', () => {
  test('every step passes, wakes nobody, and leaves only an archived thread', async () => {
    const { sandbox, owner, here, examine, left } = await surgery();
    const { passed, failed, line } = await examine(here);
    expect([passed, failed, left(), owner.notifications]).toEqual([STEPS, [], [], []]);
    expect(sandbox.server.threads).toMatchObject([{ archived: true, members: [sandbox.botId, owner.id] }]);
    expect(line('Clean-up')).toMatch(/^note .*could not delete the thread .*Manage Threads\.$/);
    expect(sandbox.gateway.identifies).toBe(0);
  });

  test('with Manage Threads it leaves nothing', async () => {
    const { sandbox, here, examine, left } = await surgery();
    sandbox.setBotPermissions(here, { allow: ['ManageThreads'] });
    expect((await examine(here)).line('Clean-up')).toMatch(/^ok /);
    expect([left(), sandbox.server.threads]).toEqual([[], []]);
  });

  const STEP_FOR = {
    ViewChannel: 'Channel',
    SendMessages: 'Post',
    EmbedLinks: 'Embed',
    AttachFiles: 'Picture',
    ReadMessageHistory: 'Read',
    CreatePublicThreads: 'Thread',
    SendMessagesInThreads: 'Wake',
  };

  test.each(ALL_NEEDS)('without %s, one step fails and names it', async (need) => {
    const { sandbox, here, examine, left } = await surgery();
    sandbox.setBotPermissions(here, { deny: [need] });
    const { passed, failed, line } = await examine(here);
    expect(failed).toEqual([STEP_FOR[need]]);
    expect(line(STEP_FOR[need])).toContain(`Give the bot ${t(`permission.${need}`)} in this`);
    expect(passed).toContain('DM');
    expect([left(), sandbox.server.threads.filter(({ archived }) => !archived)]).toEqual([[], []]);
  });

  test('a voice channel needs Connect', async () => {
    const { sandbox, examine } = await surgery();
    const voice = sandbox.server.addChannel('talk', 'voice');
    expect((await examine(voice)).passed).toEqual(['Channel', ...MESSAGE_STEPS, 'Members', 'DM']);
    sandbox.setBotPermissions(voice, { deny: ['Connect'] });
    expect((await examine(voice)).line('Post')).toMatch(/^fail .*Connect/);
  });

  test('an announcement channel passes, and so does a post, but not its forum', async () => {
    const { sandbox, examine } = await surgery();
    expect((await examine(sandbox.server.addChannel('news', 'announcement'))).passed).toEqual(STEPS);
    const forum = sandbox.server.addChannel('forum', 'forum');
    expect((await examine(forum)).line('Channel')).toMatch(/^fail .*one of its posts/);
    expect((await examine(sandbox.addThread(forum, 'Post'))).failed).toEqual([]);
  });

  test('one that is unknown, or a private thread without the bot, is explained', async () => {
    const { sandbox, here, examine } = await surgery();
    expect((await examine('123456789012345678')).line('Channel')).toMatch(/^fail .*none with this id/);
    const thread = sandbox.addThread(here, 'Ours', { private: true });
    expect((await examine(thread)).line('Channel')).toMatch(/^fail .*mentioned in a private thread/);
  });

  test('a forgotten nonce fails, and both of its messages are deleted', async () => {
    let now = Date.UTC(2030, 0, 1);
    const { here, examine, left } = await surgery({ now: () => (now += 10 * 60_000) });
    expect([(await examine(here)).failed, left()]).toEqual([['Nonce'], []]);
  });

  test('an owner who is outside the server fails the DM alone', async () => {
    const { sandbox, owner, here, examine } = await surgery();
    sandbox.server.removeMember(owner);
    const { failed, line } = await examine(here);
    expect(failed).toEqual(['DM']);
    expect(line('DM')).toContain('must share a server');
    expect(line('Invite')).toMatch(/^note .*not in this server/);
  });

  test("a team's owner gets the DM", async () => {
    const ben = (await standIn()).user(1);
    const { sandbox, here, examine } = await surgery({ application: { team: { owner_user_id: ben.id } } });
    await examine(here);
    expect(
      sandbox.requests.filter(({ channelId }) => channelId === ben.dm).map(({ method }) => method),
    ).toEqual(['POST', 'DELETE']);
  });

  test('a step that meets a fault fails alone, and what cannot be deleted is named', async () => {
    const { sandbox, here, examine, left } = await surgery();
    sandbox.faults.serverError({ route: 'PATCH /channels/:channel/messages/:message', times: 2 });
    sandbox.faults.error(
      { route: 'DELETE /channels/:channel/messages/:message' },
      { status: 403, code: 50013 },
    );
    const { failed, line } = await examine(here);
    expect([failed, left().length]).toEqual([['Edit'], 1]);
    expect(line('Clean-up')).toContain(`message ${left()[0].id}`);
  });
});

describe('in the developer portal', () => {
  const params = (scopes: string[], permissions = '0') => ({
    scopes: ['applications.commands', ...scopes],
    permissions,
  });
  const forServers = (oauth2_install_params) => ({
    integration_types_config: { 0: { oauth2_install_params } },
  });

  test.each([
    [/^ok .*installs the bot/, forServers(params(['bot'], '309237763072'))],
    [/^ok .*installs the bot/, forServers(params(['bot'], '8'))],
    [/^note .*without the bot\. Add the scope "bot"/, forServers(params([]))],
    [/^note .*without the bot/, { integration_types_config: undefined, install_params: params([]) }],
    [/^note .*does not ask for Attach Files\./, forServers(params(['bot'], String(309237763072 - 2 ** 15)))],
    [/^ok .*not offered/, forServers(null)],
    [/^note .*a link of your own/, { custom_install_url: 'https://example.org' }],
    [/^fail .*Turn on Guild Install/, { integration_types_config: { 1: {} } }],
  ])('Add App is reported as %s', async (expected, application) => {
    const { examine } = await surgery({ application });
    expect((await examine()).line('Add App')).toMatch(expected);
  });

  test('what is missing of the contact and the policy is named', async () => {
    const { examine } = await surgery();
    expect((await examine(undefined, { contact: 'ann' })).line('Policy')).toMatch(
      /^note .*Set PRIVACY_URL and the Privacy Policy URL/,
    );
  });
});
