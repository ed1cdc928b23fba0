import type { Game } from '../../engine/index.ts';
import { ENGLISH, inLanguage, message, word, type Text } from '../../language/index.ts';
import type { Tag } from '../publisher.ts';
import type { ServerSettings } from '../settings/record.ts';

const STATES = ['lobby', 'running', 'over'] as const;

export type State = (typeof STATES)[number];

/** A tag is known by its name, so an organiser can make it by hand, and the English one outlasts a change of language. */
function tagFor({ language }: ServerSettings, text: Text): Tag {
  const [name = '', english = ''] = [language, ENGLISH].map((locale) => inLanguage(locale, () => word(text)));
  return { name, english };
}

const nameOf = ({ shortName, name }: Game): Text => shortName ?? name;

export function tagsOf(settings: ServerSettings, state: State, game?: Game): Tag[] {
  return [...(game ? [nameOf(game)] : []), message(`tag.${state}`)].map((text) => tagFor(settings, text));
}

/** Every tag that a post about one of these games could be given. */
export function allTags(settings: ServerSettings, games: readonly Game[]): Tag[] {
  const texts = [...games.map(nameOf), ...STATES.map((state) => message(`tag.${state}`))];
  return texts.map((text) => tagFor(settings, text));
}
