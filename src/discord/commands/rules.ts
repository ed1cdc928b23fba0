import type { Game, Topic } from '../../engine/index.ts';
import { nearest, wordsOf } from '../../engine/typing.ts';
import { excerpt, message, Refusal, t, word } from '../../language/index.ts';
import { chooseGame } from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { whichRulesScreen } from '../../ui/pages/chooser.ts';
import { helpScreen, rulesScreen } from '../../ui/pages/rules.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { gameOption, matching, type Command, type Control, type Suggestion } from './command.ts';

interface Page extends Suggestion {
  readonly game: Game;
  readonly topic?: Topic;
}

/** The pages of the game that is asked for or played here, and then of the others. */
async function pagesFor(call: Call): Promise<{ current?: Game; pages: Page[] }> {
  const played = (await call.matches.findHere(call.caller))?.summary.game;
  const games = call.games.map((game) => (game.id === played?.id ? played : game));
  const current = games.find(({ id }) => id === call.text('game')) ?? played;
  const primers = games.map((game) => ({ game, name: word(game.name), value: game.id }));
  const topicsOf = (game: Game): Page[] =>
    game.wording.topics.map((topic) => ({
      game,
      topic,
      name:
        game === current ? word(topic.title) : t('rules-topic-of', { game: game.name, topic: topic.title }),
      value: `${game.id} ${topic.id}`,
    }));
  const others = games.filter((game) => game !== current);
  return { current, pages: [...(current ? topicsOf(current) : []), ...primers, ...others.flatMap(topicsOf)] };
}

async function lookUp(call: Call): Promise<Screen> {
  const { current, pages } = await pagesFor(call);
  const typed = call.text('topic');
  if (typed === undefined) return current ? rulesScreen(current) : whichRulesScreen(call.games);
  const key = (text: string): string => wordsOf(text).join('-');
  const wanted = key(typed);
  const keysOf = ({ value, name, topic }: Page): string[] =>
    [value, name, topic?.id ?? value, word(topic?.title ?? value)].map(key);
  const near = nearest(wanted, pages.flatMap(keysOf));
  const page =
    pages.find((one) => keysOf(one).includes(wanted)) ??
    pages.find((one) => wanted !== '' && keysOf(one).some((known) => known.includes(wanted))) ??
    pages.find((one) => near !== undefined && keysOf(one).includes(near));
  if (!page) throw new Refusal(message('unknown-rules', { typed: excerpt(typed) }));
  return rulesScreen(page.game, { topic: page.topic });
}

export function rulesCommands(games: readonly Game[]): Command[] {
  return [
    {
      path: 'rules',
      summary: message('command-rules'),
      options: [
        {
          name: 'topic',
          summary: message('command-rules.topic'),
          suggest: async (call, typed) => matching((await pagesFor(call)).pages, typed),
        },
        gameOption(games, message('command-rules.game')),
      ],
      run: lookUp,
    },
    { path: 'help', summary: message('command-help'), run: ({ operator }) => helpScreen(operator) },
  ];
}

const topicOf = (game: Game, id: string | undefined): Topic | undefined =>
  game.wording.topics.find((topic) => topic.id === id);

async function gameMeant({ games, matches }: Call, subject: string): Promise<Game> {
  const [id = '', pack] = subject.split(' ');
  const game = chooseGame(games, id);
  return (pack === undefined ? undefined : await matches.withPack(game, pack)) ?? game;
}

/** With no subject, the menu's value is the game. */
const showRules: Control = async (call, { subject }) => {
  const [value = ''] = call.values;
  if (subject === '') return rulesScreen(chooseGame(call.games, value));
  const game = await gameMeant(call, subject);
  return rulesScreen(game, { topic: topicOf(game, value) });
};

export const rulesControls = {
  /** A button posted before there were packs names none, and means the game in its channel. */
  async rules(call, control) {
    const here = control.subject.includes(' ') ? undefined : await call.matches.findHere(call.caller);
    return here?.summary.game.id === control.subject
      ? rulesScreen(here.summary.game)
      : showRules(call, control);
  },
  topic: showRules,
  async read(call, { subject, args: [topic, page, part] }) {
    const game = await gameMeant(call, subject);
    return rulesScreen(game, { topic: topicOf(game, topic), page: countIn(page), part: countIn(part) });
  },
} satisfies Record<string, Control>;
