import type { Game, Topic } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, chunks, menu, row } from '../controls.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';

export function rulesScreen(game: Game, topic?: Topic): Screen {
  const { primer, topics } = game.wording;
  const menus = chunks(topics, LIMIT.choices)
    .slice(0, LIMIT.rows - 1)
    .map((some, index) =>
      menu(
        controlId('topic', game.id, index),
        index === 0 ? t('rules-menu') : t('rules-menu.more', { part: index + 1 }),
        some.map(({ id, title }) => ({ value: id, label: word(title) })),
      ),
    );
  const [title, text, footer] = topic
    ? [topic.title, topic.text, game.name]
    : [game.name, primer, game.credit];
  return {
    cards: [{ title: word(title), description: word(text), footer: word(footer), colour: COLOUR.blood }],
    rows: [...menus, row(topic !== undefined && button(controlId('topic', game.id), t('rules-back')))],
  };
}

export function helpScreen(): Screen {
  return {
    cards: [{ title: t('help'), description: t('help.text'), colour: COLOUR.blood }],
    rows: [
      row(
        button(controlId('new'), t('button-new'), 'primary'),
        button(controlId('games'), t('button-games')),
      ),
    ],
  };
}
