import { z } from 'zod';
import type { Database } from '../store/database.ts';
import { changeUser, userRecords } from '../store/users.ts';
import { DAY } from './calendar.ts';

const stretch = z.object({ from: z.number(), until: z.number() });

const profileSchema = z.object({
  /** The gap before a first reminder; null for none. */
  remindAfter: z.number().nullable().default(DAY),
  notify: z.enum(['mention', 'dm', 'none']).default('mention'),
  zone: z.string().default('UTC'),
  quiet: stretch.nullable().default(null),
  /** The latest few, since a deadline still discounts one that is over. */
  absences: z.array(stretch).default([]),
  /** Null to follow their Discord app. */
  language: z.string().nullable().default(null),
  /** Their app's, if that is not English: Discord tells it only when they press something, and a DM comes later. */
  appLanguage: z.string().nullable().default(null),
  tips: z.boolean().default(true),
  tipsSeen: z.array(z.string()).default([]),
  /** The latest of those, which stay on the panel until its prompt moves on. */
  tipsFresh: z
    .object({ prompt: z.string(), ids: z.array(z.string()) })
    .nullable()
    .default(null),
  /** Kept to save a request on every DM. */
  dmChannelId: z.string().nullable().default(null),
  dmsClosed: z.boolean().default(false),
});

/** A user's settings, and the little else that is kept about them. */
export type Profile = z.infer<typeof profileSchema>;

/** Nothing, if the record is damaged. */
export function readProfile(record: string): Profile | undefined {
  try {
    return profileSchema.parse(JSON.parse(record));
  } catch {
    return undefined;
  }
}

/** Damaged settings give way to the defaults, or they would stop every game that their user is in. */
function profileFrom(record = '{}'): Profile {
  return readProfile(record) ?? profileSchema.parse({});
}

export async function profilesOf(
  db: Database,
  userIds: readonly string[],
): Promise<(userId: string) => Profile> {
  const records = userIds.length > 0 ? await userRecords(db, userIds) : new Map<string, string>();
  const parsed = new Map<string, Profile>();
  return (userId) => {
    const profile = parsed.get(userId) ?? profileFrom(records.get(userId));
    parsed.set(userId, profile);
    return profile;
  };
}

export async function profileOf(db: Database, userId: string): Promise<Profile> {
  return (await profilesOf(db, [userId]))(userId);
}

export function changeProfile(
  db: Database,
  userId: string,
  change: (profile: Profile) => Partial<Profile>,
  namedIn?: string,
): Promise<void> {
  return changeUser(
    db,
    userId,
    (record) => {
      const profile = profileFrom(record);
      return JSON.stringify({ ...profile, ...change(profile) });
    },
    namedIn,
  );
}
