import { findMatches, setWake } from '../store/matches.ts';
import type { Services } from '../matches/services.ts';
import { changeProfile, profileOf, type Profile } from './profiles.ts';
import { Refusal } from '../language/refusal.ts';
import { meansOff, readDuration, readQuietHours, readReturn, readZone } from './typed-times.ts';

const ABSENCES_KEPT = 5;

/** As the user typed them. What is left out stays as it is. */
export interface TypedSettings {
  readonly remind?: string;
  readonly notify?: string;
  readonly zone?: string;
  readonly quiet?: string;
  readonly away?: string;
  readonly tips?: boolean;
}

function readNotify(typed: string): Profile['notify'] {
  if (typed === 'mention' || typed === 'dm' || typed === 'none') return typed;
  throw new Refusal('Notices come as a `mention`, as a `dm`, or as `none`.');
}

function absencesWith(profile: Profile, typed: string, now: number, zone: string): Profile['absences'] {
  const past = profile.absences.map(({ from, until }) => ({ from, until: Math.min(until, now) }));
  const next = meansOff(typed) ? [] : [{ from: now, until: readReturn(typed, now, zone) }];
  return [...past, ...next].slice(-ABSENCES_KEPT);
}

/** Changes all that was typed, or nothing if any of it is wrong. */
export async function changeSettings(
  services: Services,
  userId: string,
  typed: TypedSettings,
): Promise<Profile> {
  const profile = await profileOf(services, userId);
  if (Object.values(typed).every((value) => value === undefined)) return profile;
  const { remind, notify, quiet, away, tips } = typed;
  const zone = typed.zone === undefined ? profile.zone : readZone(typed.zone);
  const changes: Partial<Profile> = {
    zone,
    ...(remind !== undefined && { remindAfter: meansOff(remind) ? null : readDuration(remind) }),
    ...(notify !== undefined && { notify: readNotify(notify) }),
    ...(quiet !== undefined && { quiet: meansOff(quiet) ? null : readQuietHours(quiet) }),
    ...(away !== undefined && { absences: absencesWith(profile, away, services.now(), zone) }),
    ...(tips !== undefined && { tips }),
  };
  await changeProfile(services, userId, () => changes);
  // Their matches set their alarms by the old settings.
  const matches = await findMatches(services.db, { open: true, seated: userId });
  await setWake(
    services.db,
    matches.map(({ id }) => id),
    services.now(),
  );
  return { ...profile, ...changes };
}
