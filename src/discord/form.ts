import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** Ours, never a user's, so it needs no escaping. */
  readonly name: string;
  readonly data: Uint8Array;
}

export interface Payload {
  readonly body: Record<string, unknown>;
  readonly files: readonly Upload[];
}

const TYPES: Record<string, string> = { jpg: 'image/jpeg', json: 'application/json' };

/**
 * A message with its files as one multipart body. discord.js would stream each file through a Blob, which takes
 * a tenth of the main thread's time, and whose copies stay in memory until the next full collection.
 */
export function formOf({ body, files }: Payload): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (field: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`),
    data,
    Buffer.from('\r\n'),
  ];
  const parts = files.flatMap(({ name, data }, index) => {
    const type = TYPES[name.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
    return part(`name="files[${index}]"; filename="${name}"`, type, data);
  });
  return {
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
      ...parts,
      Buffer.from(`--${boundary}--\r\n`),
    ]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
  };
}
