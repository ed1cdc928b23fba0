import { extname } from 'node:path';
import { refuseField } from './refusal.ts';
import type { MessageBody } from './rules/message.ts';
import { attachmentNamedBy } from './wire.ts';
import { type Attachment, nextId, type World } from './world.ts';

export interface Upload {
  /** The form field, `files[n]`. */
  field: string;
  name: string;
  bytes: Buffer;
}

const CONTENT_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.gif', 'image/gif'],
]);

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES.get(extname(filename).toLowerCase()) ?? 'application/octet-stream';
}

/** `attachments` lists the old files to keep. Without it they all stay, and uploads are appended. */
export function attach(
  world: World,
  old: readonly Attachment[],
  body: MessageBody,
  uploads: readonly Upload[],
): Attachment[] {
  const listed = body.attachments ?? [];
  const fieldOf = (id: string): string => `files[${id}]`;
  for (const [index, { id }] of listed.entries()) {
    if (!old.some((file) => file.id === id) && !uploads.some(({ field }) => field === fieldOf(id))) {
      refuseField(`attachments.${index}`, 'Attachment data not found');
    }
  }
  const kept = old.filter(
    (file) => body.attachments === undefined || listed.some(({ id }) => id === file.id),
  );
  const added = uploads.map(({ field, name, bytes }): Attachment => {
    const details = listed.find(({ id }) => fieldOf(id) === field);
    const filename = details?.filename ?? name;
    const id = nextId(world);
    world.pictures.set(id, bytes);
    const description = details?.description ?? undefined;
    return { id, filename, description, contentType: contentTypeOf(filename), size: bytes.length };
  });
  const all = [...kept, ...added];
  requireEmbedPictures(body, all);
  return all;
}

/** Stricter than Discord, which would leave a hole where the picture should be. */
function requireEmbedPictures({ embeds }: MessageBody, files: readonly Attachment[]): void {
  for (const [index, embed] of (embeds ?? []).entries()) {
    for (const url of [embed.image?.url, embed.thumbnail?.url]) {
      if (url?.startsWith('attachment://') && !attachmentNamedBy(url, files)) {
        refuseField(`embeds.${index}`, `The message has no file for ${url}.`);
      }
    }
  }
}
