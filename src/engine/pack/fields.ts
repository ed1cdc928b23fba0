import { z } from 'zod';
import type { Words } from '../../language/index.ts';

/** Fields that are written in one way and kept in another. The reader finds them by `written` in their JSON Schema. */
export type Written = 'id' | 'words' | 'icon' | 'picture' | 'map';

export const MAP_LIMIT = { rows: 160, columns: 320 } as const;

/** Whatever could start Discord's formatting, a mention, an emoji code or a link. */
const LIVE = /[\\*_~`|<>[\]@]|^[#-]|^\d+\. |:\/\/|:[\w+-]+:|\w\.[a-z]{2,}\/|(?!\u200d)[\p{C}\p{Zl}\p{Zp}]/iu;

export const LOCALE = /^[a-z]{2}(-[A-Z]{2}|-419)?$/;

/** Short enough for a typed move to hold several, and for a button to carry that move. */
export const id = z
  .string()
  .max(24)
  .regex(
    /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
    'An id starts with a letter and has only a-z, digits and hyphens. Put other spellings in a name.',
  )
  .meta({ written: 'id' });

/** Things by id, in the order written. Another pack can change one and keep the rest. */
export function byId<Thing extends z.ZodType>(thing: Thing, most: number): z.ZodRecord<typeof id, Thing> {
  return z.record(id, thing).refine((things) => Object.keys(things).length <= most, {
    error: `There may be ${most} of these at most.`,
  });
}

/** A name or a text. Nothing in it can come alive in chat, so it is shown as it is. */
export function words(longest: number): z.ZodType<Words, Words> {
  const text = z
    .string()
    .min(1, 'This is empty. Write something, or take the line out.')
    .max(longest)
    .refine((written) => !LIVE.test(written), {
      error: ({ input }) => {
        const [found = ''] = LIVE.exec(String(input)) ?? [];
        return /[\p{C}\p{Zl}\p{Zp}]/u.test(found)
          ? 'This has an invisible character. Type it again.'
          : `Discord would read "${found}" as formatting, a mention or a link. Leave it out.`;
      },
    });
  return z.object({ en: text }).catchall(text).meta({ written: 'words', longest });
}

export const icon = z
  .string()
  .max(60)
  .meta({ written: 'icon', description: 'The name of an icon on game-icons.net, such as shambling-zombie' });

/** A file's name as written, and the hash of its bytes as kept. */
export const picture = z
  .string()
  .regex(/^[0-9a-f]{32}$/)
  .meta({ written: 'picture', description: "A PNG, JPEG or WebP file in the pack's folder" });

/** A file's name as written, and its lines as kept. */
export const textMap = z
  .array(z.string().max(MAP_LIMIT.columns))
  .max(MAP_LIMIT.rows)
  .meta({ written: 'map', description: "A text file in the pack's folder" });
