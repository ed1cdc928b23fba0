import { expect, test } from 'vitest';
import { hasOpenApi, openApiViolations } from '../support/openapi.ts';
import { button, openSandbox, row, select } from './bot.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const controls = (...components) => ({ components: [row(...components)] });

function upload(count, size = 1) {
  const form = new FormData();
  for (let n = 0; n < count; n++) form.append(`files[${n}]`, new Blob([Buffer.alloc(size)]), `${n}.png`);
  return form;
}

test.each([
  ['characters of content', 2000, (n) => ({ content: x(n) })],
  ['characters in a nonce', 25, (n) => ({ content: 'x', nonce: x(n) })],
  ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ['fields', 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: 'x' })) }] })],
  [
    'characters of embeds',
    6000,
    (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] }),
  ],
  ['rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ['buttons in a row', 5, (n) => controls(...many(n, button))],
  ['characters in a label', 80, (n) => controls(button('a', { label: x(n) }))],
  ['characters in a custom id', 100, (n) => controls(button('a', { custom_id: x(n) }))],
  ['select options', 25, (n) => controls(select('a', many(n, String)))],
])('a message may have so many %s: %i', async (_, limit, body) => {
  const { post } = await openSandbox();
  expect(await post(body(limit))).toMatchObject({ status: 200 });
  expect(await post(body(limit + 1))).toMatchObject({ status: 400, code: 50035 });
});

test.each([
  ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }],
  ['a select beside a button', controls(button('a'), select('b', ['c']))],
  ['a repeated option', controls(select('a', ['b', 'b']))],
  ['more choices than options', controls(select('a', ['b'], { max_values: 2 }))],
  ['a link with a custom id', controls(button('a', { style: 5, url: 'https://example.com' }))],
  ['a symbol that is no emoji', controls(button('a', { emoji: { name: '→' } }))],
  ['components V2', { flags: 32768, components: [{ type: 10, content: 'x' }] }],
  ['a picture that was not uploaded', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
  ['mentions both parsed and listed', { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } }],
])('a message with %s is refused and recorded, and nothing is posted', async (_, body) => {
  const { post, sandbox, ann, here } = await openSandbox();
  expect(await post(body)).toMatchObject({ status: 400, code: 50035 });
  expect(sandbox.refusals).toMatchObject([{ code: 50035, request: { body } }]);
  expect(ann.messages(here)).toEqual([]);
});

test('a message holds something, and at most ten files of 10 MiB within 25 MiB', async () => {
  const { post } = await openSandbox();
  expect(await post({ content: ' ' })).toMatchObject({ code: 50006 });
  expect((await post(upload(10))).attachments).toHaveLength(10);
  expect(await post(upload(11))).toMatchObject({ code: 30015 });
  expect(await post(upload(1, 10 * 2 ** 20 + 1))).toMatchObject({ code: 50045 });
  expect(await post(upload(3, 9 * 2 ** 20))).toMatchObject({ status: 413, code: 40005 });
});

const command = (name, more = {}) => ({ name, description: 'x', ...more });
const text = (name, more = {}) => command(name, { type: 3, ...more });
const taking = (...options) => [command('a', { options })];
const longChoices = many(25, (name) => ({ name: name + x(90), value: x(100) }));

test.each([
  ['a capital', [command('Play')], 50035],
  ['a repeated name', [command('a'), command('a')], 50035],
  ['a required option after an optional one', taking(text('a'), text('b', { required: true })), 50035],
  ['choices with autocomplete', taking(text('a', { autocomplete: true, choices: longChoices })), 50035],
  ['a subcommand beside an option', taking(command('a', { type: 1 }), text('b')), 50035],
  ['26 options', taking(...many(26, text)), 50035],
  ['over 8000 characters', taking(...many(2, (name) => text(name, { choices: longChoices }))), 50035],
  ['101 commands', many(101, command), 30032],
])('a command list with %s is refused, and the old list stays', async (_, commands, code) => {
  const { call, sandbox } = await openSandbox();
  const path = `/applications/${sandbox.botId}/commands`;
  await call('PUT', path, [command('old', { options: [text('a', { choices: longChoices })] })]);
  expect(await call('PUT', path, commands)).toMatchObject({ code });
  expect(sandbox.commands.map(({ name }) => name)).toEqual(['old']);
});

test.skipIf(!hasOpenApi)("the check against Discord's OpenAPI description can fail", async () => {
  const { post, call, sandbox } = await openSandbox();
  await post({ content: 'fine' });
  await post({ content: 'x', flags: 'none' });
  await call('GET', '/nowhere');
  expect(openApiViolations(sandbox.requests)).toEqual([
    expect.stringContaining('flags'),
    'GET /nowhere: no such route',
  ]);
});
