import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openSandbox } from './bot.ts';

async function fetchWith(url, headers) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume();
}

test.each([{ host: 'other.test' }, { origin: 'http://other.test' }, { origin: 'null' }])(
  'the page, the API and both sockets refuse %j',
  async (headers) => {
    const { sandbox } = await openSandbox();
    for (const path of ['/', '/api/v10/users/@me']) {
      expect((await fetchWith(sandbox.url + path, headers)).statusCode).toBe(403);
    }
    for (const path of ['/page', '/gateway?v=10']) {
      const socket = new WebSocket(sandbox.url.replace('http', 'ws') + path, { headers });
      await expect(once(socket, 'open')).rejects.toThrow('403');
    }
  },
);

test('the page comes with a strict content security policy, and only its own files are served', async () => {
  const { sandbox } = await openSandbox();
  const { statusCode, headers } = await fetchWith(sandbox.url, { origin: sandbox.url });
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect((await fetchWith(`${sandbox.url}/..%2f..%2feslint.config.js`, {})).statusCode).toBe(404);
});
