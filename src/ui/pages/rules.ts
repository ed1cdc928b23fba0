import { word } from '../../language/index.ts';
import type { Game, Topic } from '../../engine/index.ts';
import { controlId } from '../control-id.ts';
import { button, chunks, COLOUR, LIMIT, lines, menu, packed, row, type Screen } from '../screen.ts';

export function rulesScreen(game: Game, topic?: Topic): Screen {
  const { primer, topics } = game.wording;
  const lists = chunks(topics, LIMIT.choices);
  const menus = lists.slice(0, LIMIT.rows - 1).map((some, index) => {
    const options = some.map(({ id, title }) => ({ value: id, label: word(title) }));
    return menu(
      controlId('topic', game.id, index),
      index === 0 ? 'Look up a rule or a card…' : `More rules and cards, part ${index + 1}…`,
      options,
    );
  });
  return {
    cards: [
      topic
        ? {
            title: word(topic.title),
            description: word(topic.text),
            footer: { text: word(game.name) },
            color: COLOUR.blood,
          }
        : {
            title: word(game.name),
            description: word(primer),
            footer: { text: word(game.credit) },
            color: COLOUR.blood,
          },
    ],
    rows: [...menus, row(topic !== undefined && button(controlId('topic', game.id), 'Back to the basics'))],
  };
}

export function whichRulesScreen(games: readonly Game[]): Screen {
  const buttons = games.map(({ id, name }) => button(controlId('topic', id), word(name)));
  return {
    content: 'Which game do you want the rules of?',
    rows: packed(buttons, LIMIT.rows),
  };
}

export function helpScreen(): Screen {
  const description = lines(
    'I referee zombie board games for friends who play a turn whenever they have a minute. I keep the rules, roll the dice and say whose turn it is.',
    '### To play',
    '1. `/game new` opens a lobby. Friends press **Join**, or you add computer players.',
    '2. When I mention you, press **Play**. Your panel shows what happened and what you can do.',
    '3. Secret cards come by DM, and are always under **My cards**.',
    '### Handy',
    '`/rules` any game in a screenful',
    '`/play` your panel, or a typed move',
    '`/games` where it is your turn',
    '`/log` the story so far',
    '`/settings` reminders and quiet hours',
    '`/game nudge` poke a slow friend',
    '`/game leave` let the computer stand in',
    '-# Type `/game` for more: substitutes, pausing, ending. Afterwards there are `/replay` and `/stats`, and `/privacy` says what I store.',
  );
  return {
    cards: [{ title: 'Deadletter', description, color: COLOUR.blood }],
    rows: [row(button(controlId('new'), 'Start a game', 'primary'), button(controlId('games'), 'My games'))],
  };
}
