import type { RequestData } from 'discord.js';
import FormData from 'form-data';

export interface Attachment {
  /** Its extension gives its type. */
  readonly name: string;
  readonly data: Uint8Array;
}

/**
 * A request's body and files as one buffer. Given the files themselves, discord.js passes each through blobs and
 * streams, whose copies last until the next full collection.
 */
export function upload(body: object, files: readonly Attachment[] = []): RequestData {
  if (files.length === 0) return { body };
  const form = new FormData();
  for (const [index, { name, data }] of files.entries())
    form.append(`files[${index}]`, Buffer.from(data.buffer, data.byteOffset, data.length), name);
  form.append('payload_json', JSON.stringify(body));
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}
