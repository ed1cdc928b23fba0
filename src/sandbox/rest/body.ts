import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import type { Upload } from '../attachments.ts';
import { MAX_FILE_BYTES } from '../interactions.ts';
import { refuse, refuseField } from '../refusal.ts';
import type { Call } from './route.ts';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

/** Copies only if it must. */
function joined(chunks: readonly Buffer[]): Buffer {
  const [first, second] = chunks;
  return first && !second ? first : Buffer.concat(chunks);
}

/** Reads an oversized body to its end without keeping it, so that the sender hears the refusal. */
async function readBytes(request: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size > limit ? refuse('requestTooLarge') : joined(chunks);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    return refuse('badJson');
  }
}

export async function readBody(request: IncomingMessage): Promise<Pick<Call, 'body' | 'uploads'>> {
  const bytes = await readBytes(request, MAX_REQUEST_BYTES);
  const type = request.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) {
    const form = await readForm(type, bytes).catch(() => refuseField('files', 'Malformed multipart body.'));
    if (form.uploads.some((upload) => upload.bytes.length > MAX_FILE_BYTES)) refuse('fileTooLarge');
    return { body: parseJson(form.json), uploads: form.uploads };
  }
  if (bytes.length > 0 && !type.startsWith('application/json')) {
    refuseField('content_type', 'Expected application/json or multipart/form-data.');
  }
  return { body: parseJson(bytes.toString()), uploads: [] };
}

function readForm(type: string, bytes: Buffer): Promise<{ json: string; uploads: Upload[] }> {
  return new Promise((resolve, reject) => {
    const uploads: Upload[] = [];
    let json = '';
    const form = new Busboy({ headers: { 'content-type': type } });
    form.on('field', (field, value) => {
      if (field === 'payload_json') json = value;
    });
    form.on('file', (field, stream, name) => {
      const chunks: Buffer[] = [];
      stream.on('data', (chunk: Buffer) => chunks.push(chunk));
      stream.on('end', () => uploads.push({ field, name, bytes: joined(chunks) }));
      stream.on('error', reject);
    });
    form.on('finish', () => resolve({ json, uploads }));
    form.on('error', reject);
    form.end(bytes);
  });
}
