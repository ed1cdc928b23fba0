import { message, Refusal } from '../language/index.ts';
import type { Database } from '../store/database.ts';
import { usersWhoseRecordHas } from '../store/users.ts';
import { readReturn } from './dates.ts';
import { readDuration } from './durations.ts';
import { readLanguage } from './languages.ts';
import { changeProfile, profileOf, type Profile } from './profiles.ts';
import { readQuietHours } from './quiet-hours.ts';
import { meansOff } from './typed-text.ts';
import { readZone } from './zones.ts';

const ABSENCES_KEPT = 5;

/** As the user typed them. What is left out stays as it is. */
export interface TypedSettings {
  readonly remind?: string;
  readonly notify?: string;
  readonly zone?: string;
  readonly quiet?: string;
  readonly away?: string;
  readonly language?: string;
  readonly tips?: boolean;
}

function readNotify(typed: string): Profile['notify'] {
  if (typed === 'mention' || typed === 'dm' || typed === 'none') return typed;
  throw new Refusal(message('unknown-notify'));
}

function absencesWith(profile: Profile, typed: string, now: number, zone: string): Profile['absences'] {
  const past = profile.absences.map(({ from, until }) => ({ from, until: Math.min(until, now) }));
  const next = meansOff(typed) ? [] : [{ from: now, until: readReturn(typed, now, zone) }];
  return [...past, ...next].slice(-ABSENCES_KEPT);
}

/** In milliseconds. */
const SAME_CORRECTION = 5000;

/**
 * After the clock has gone back, an absence that seems yet to begin is moved back with it. The old one stays, since it
 * is the true one if the clock has only now gone wrong.
 */
export async function rewindAbsences(db: Database, now: number, by: number): Promise<void> {
  const movedIn = ({ absences }: Profile): Profile['absences'] =>
    absences
      .filter(({ from, until }) => now < from && from < until)
      .map(({ from, until }) => ({ from: Math.min(now, from - by), until: until - by }))
      // Each process that shares the database makes much the same correction.
      .filter(({ until }) => absences.every((kept) => Math.abs(kept.until - until) >= SAME_CORRECTION));
  for (const userId of await usersWhoseRecordHas(db, '"absences":[{'))
    if (movedIn(await profileOf(db, userId)).length > 0)
      await changeProfile(db, userId, (latest) => ({
        absences: [...latest.absences, ...movedIn(latest)].slice(-ABSENCES_KEPT),
      }));
}

function withTyped(profile: Profile, typed: TypedSettings, now: number): Profile {
  const { remind, notify, quiet, away, language, tips } = typed;
  const zone = typed.zone === undefined ? profile.zone : readZone(typed.zone);
  return {
    ...profile,
    zone,
    ...(remind !== undefined && { remindAfter: meansOff(remind) ? null : readDuration(remind) }),
    ...(notify !== undefined && { notify: readNotify(notify) }),
    ...(quiet !== undefined && { quiet: meansOff(quiet) ? null : readQuietHours(quiet) }),
    ...(away !== undefined && { absences: absencesWith(profile, away, now, zone) }),
    ...(language !== undefined && { language: readLanguage(language) }),
    ...(tips !== undefined && { tips }),
  };
}

/** Changes all that was typed, or nothing if any of it is wrong. */
export async function changeSettings(
  db: Database,
  userId: string,
  typed: TypedSettings,
  now: number,
): Promise<Profile> {
  let changed = withTyped(await profileOf(db, userId), typed, now);
  // What is wrong has been refused before the write, but another change may have been saved since.
  if (Object.values(typed).some((value) => value !== undefined))
    await changeProfile(db, userId, (latest) => (changed = withTyped(latest, typed, now)));
  return changed;
}
