import { ENGLISH, inLanguage } from '../../language/index.ts';
import { languageOf } from '../../users/languages.ts';
import { profileOf } from '../../users/profiles.ts';
import type { Loaded } from '../model/load.ts';
import { people } from '../model/participants.ts';

/** Has `work` word what it sends for one person. */
export async function inLanguageOf<T>(
  { services }: Loaded,
  userId: string,
  work: () => Promise<T>,
): Promise<T> {
  return inLanguage(languageOf(await profileOf(services.db, userId)), work);
}

/** Has `work` word what it sends for the match's channel. */
export function inLanguageOfPosts<T>(loaded: Loaded, work: () => Promise<T>): Promise<T> {
  const { language, guildId } = loaded.match;
  const [person] = people(loaded.match);
  return language === null && guildId === null && person
    ? inLanguageOf(loaded, person.userId, work)
    : inLanguage(language ?? ENGLISH, work);
}
