import { chooseLanguage, currentLocale, ENGLISH, localeFor } from '../language/index.ts';
import type { Database } from '../store/database.ts';
import { someMatchOf } from '../store/users.ts';
import { changeProfile, profileOf, type Profile } from './profiles.ts';
import { meansOff } from './typed-text.ts';

export const AUTO = 'auto';

export function readLanguage(typed: string): Profile['language'] {
  return typed.trim().toLowerCase() === AUTO || meansOff(typed) ? null : chooseLanguage(typed);
}

/** For a message that answers no press of theirs. */
export function languageOf({ language, appLanguage }: Profile): string {
  return language ?? appLanguage ?? ENGLISH;
}

/** Someone who has just typed a command or pressed a button. */
export interface Reader {
  readonly language: string;
  readonly profile: Profile;
  /** Keeps their app's language for their DMs. Nothing is stored about someone who is in no game. */
  remember(): Promise<void>;
}

export async function readerOf(db: Database, userId: string, appLocale: string): Promise<Reader> {
  const profile = await profileOf(db, userId);
  const appLanguage = [localeFor(appLocale)].find((locale) => locale !== ENGLISH) ?? null;
  let isKept = appLanguage === profile.appLanguage;
  return {
    language: languageOf({ ...profile, appLanguage }),
    profile,
    async remember() {
      const matchId = isKept ? undefined : await someMatchOf(db, userId);
      if (matchId === undefined) return;
      isKept = true;
      await changeProfile(db, userId, () => ({ appLanguage }), matchId);
    },
  };
}

/** For someone who is opening a game in their DM, whose first post will be on its way before `remember` is called. */
export async function expectDms(db: Database, userId: string): Promise<void> {
  const appLanguage = currentLocale();
  if (appLanguage !== ENGLISH)
    await changeProfile(db, userId, ({ language }) => (language ? {} : { appLanguage }));
}
