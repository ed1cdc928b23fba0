import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import { type SandboxOptions, startSandbox } from '../../src/sandbox/index.ts';

const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });

export const COMMANDS = [
  { name: 'ping', description: 'Answer somehow' },
  { name: 'purge', description: 'For managers', default_member_permissions: '32', contexts: [0] },
  {
    name: 'order',
    description: 'Order something',
    options: [
      option(1, 'tea', {
        options: [
          option(3, 'blend', { required: true, autocomplete: true }),
          option(3, 'size', {
            choices: ['Small', 'Large'].map((name) => ({ name, value: name.toLowerCase() })),
          }),
          option(4, 'sugars', { min_value: 0, max_value: 3 }),
          option(5, 'milk'),
          option(6, 'for'),
          option(7, 'in'),
        ],
      }),
    ],
  },
];

export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const select = (id, values, more = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ value, label: value.toUpperCase() })),
  ...more,
});

export function clientFor(sandbox, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    rest: { api: sandbox.apiUrl },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

/** A sandbox on a clock that the test moves, with a bare way to call its API. Closed when the test ends. */
export async function openSandbox(options: SandboxOptions = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const sandbox = await startSandbox({ now: () => clock.now, ...options });
  onTestFinished(() => sandbox.close());
  async function call(method, path, body?) {
    const form = body instanceof FormData;
    const response = await fetch(`${sandbox.apiUrl}/v10${path}`, {
      method,
      headers: {
        authorization: `Bot ${sandbox.token}`,
        ...(!form && { 'content-type': 'application/json' }),
      },
      body: form ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(response.status !== 204 && (await response.json())) };
  }
  const post = (body, channel = sandbox.channel) => call('POST', `/channels/${channel}/messages`, body);
  return { sandbox, clock, call, post, here: sandbox.channel, ann: sandbox.user(0), ben: sandbox.user(1) };
}

/** The same with a real discord.js client logged in. `next()` hands the test its next interaction to answer. */
export async function openWithBot(options: SandboxOptions = {}, clientOptions = {}) {
  const opened = await openSandbox(options);
  const client = clientFor(opened.sandbox, clientOptions);
  await Promise.all([once(client, Events.ClientReady), client.login(opened.sandbox.token)]);
  await client.application.commands.set(COMMANDS);
  const next = async () => (await once(client, Events.InteractionCreate))[0];
  async function exchange(asked, answer) {
    const [result] = await Promise.all([asked, next().then(answer)]);
    return result;
  }
  return { ...opened, client, next, exchange };
}
