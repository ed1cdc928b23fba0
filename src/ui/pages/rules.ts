import type { Game, Topic } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import { controlId, rulesSubject } from '../control-id.ts';
import { button, chunks, menu, row } from '../controls.ts';
import { heightOf, ONE_SCREEN, pagesOf } from '../fit.ts';
import { operatorLines, type Operator } from '../operator.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';
import { lines, smallPrint } from '../text.ts';

/** Where a reader is in a game's rules. */
export interface RulesPlace {
  readonly topic?: Topic;
  /** Of a text that is longer than a screen. */
  readonly page?: number;
  /** Of the list of topics, where one menu cannot hold it. By default, the part that holds the topic. */
  readonly part?: number;
}

export function rulesScreen(
  game: Game,
  { topic, page: wanted = 0, part: asked = -1 }: RulesPlace = {},
): Screen {
  const { primer, topics } = game.wording;
  const subject = rulesSubject(game);
  const parts = chunks(topics, LIMIT.choices);
  const part = parts[asked]
    ? asked
    : Math.max(
        0,
        parts.findIndex((some) => topic && some.includes(topic)),
      );
  const entries = (parts[part] ?? []).map(({ id, title }) => ({ value: id, label: word(title) }));
  const placeholder =
    parts.length > 1 ? t('rules-menu.part', { part: part + 1, parts: parts.length }) : t('rules-menu');
  const [title, text, footer] = topic
    ? [topic.title, topic.text, game.name]
    : [game.name, primer, game.credit];
  const at = (page: number, list: number): string => controlId('read', subject, topic?.id ?? '', page, list);

  const screenOf = (description: string, page: number, pages: number): Screen => ({
    cards: [{ title: word(title), description, footer: word(footer), colour: COLOUR.blood }],
    rows: [
      ...(entries.length > 0 ? [menu(controlId('topic', subject, part), placeholder, entries)] : []),
      row(
        pages > 1 &&
          button(at((page + 1) % pages, part), t('rules-page', { page: page + 1, pages }), 'primary'),
        topic !== undefined && button(controlId('topic', subject), t('rules-back')),
        parts.length > 1 && button(at(page, (part + 1) % parts.length), t('rules-more-topics')),
      ),
    ],
  });
  const whole = screenOf(word(text), 0, 1);
  if (heightOf(whole, 'private') <= ONE_SCREEN) return whole;
  const pages = pagesOf(word(text), ONE_SCREEN - heightOf(screenOf(' ', 0, 2), 'private'));
  const page = pages[wanted] === undefined ? 0 : wanted;
  return screenOf(pages[page] ?? '', page, pages.length);
}

export function helpScreen(operator: Operator): Screen {
  const description = lines(t('help.text'), smallPrint(operatorLines(operator)));
  return {
    cards: [{ title: t('help'), description, colour: COLOUR.blood }],
    rows: [
      row(
        button(controlId('new'), t('button-new'), 'primary'),
        button(controlId('games'), t('button-games')),
      ),
    ],
  };
}
