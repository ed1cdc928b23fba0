import { chooseLanguage, currentLocale, ENGLISH, languageChoices, message } from '../../language/index.ts';
import type { Match } from '../model/match.ts';
import { listed, type Settable } from './settable.ts';

export function languageOption(match: Match): Settable {
  const option = {
    id: 'language',
    name: message('option-language'),
    summary: message('option-language.summary'),
    houseRule: false,
    lasting: true,
    // In a DM the player's own setting serves, and friends who all read English need not see it.
    unlisted: match.language === null && (match.guildId === null || currentLocale() === ENGLISH),
    choices: languageChoices(),
  };
  const set = (typed: string): void => void (match.language = chooseLanguage(typed));
  return { ...listed(option, match.language ?? ENGLISH, set), set };
}
