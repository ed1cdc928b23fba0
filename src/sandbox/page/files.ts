import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { contentTypeOf } from '../attachments.ts';
import type { World } from '../world.ts';

const ASSETS = new URL('../../../assets/sandbox/', import.meta.url);
const ASSET_TYPES = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['svg', 'image/svg+xml'],
]);

interface File {
  bytes: Buffer;
  type: string;
  caching: string;
}

async function asset(path: string): Promise<File | undefined> {
  const [, name, extension = ''] = /^\/([a-z-]+\.([a-z]+))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const type = ASSET_TYPES.get(extension);
  if (!name || !type) return undefined;
  const bytes = await readFile(new URL(name, ASSETS)).catch(() => undefined);
  return bytes && { bytes, type, caching: 'no-cache' };
}

function upload(world: World, path: string): File | undefined {
  const [, id = '', name = ''] = /^\/attachments\/(\d+)\/([^/]+)$/.exec(path) ?? [];
  const bytes = world.pictures.get(id);
  return bytes && { bytes, type: contentTypeOf(name), caching: 'private, max-age=3600' };
}

/** Serves the page itself and what the bot has uploaded. */
export async function serveFile(world: World, path: string, response: ServerResponse): Promise<void> {
  const file = upload(world, path) ?? (await asset(path));
  if (file) response.writeHead(200, { 'Content-Type': file.type, 'Cache-Control': file.caching });
  else response.writeHead(404, { 'Content-Type': 'text/plain' });
  response.end(file?.bytes ?? 'Not found\n');
}
