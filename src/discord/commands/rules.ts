import { word } from '../../language/index.ts';
import type { Game, Topic } from '../../engine/index.ts';
import { nearest, wordsOf } from '../../engine/typing.ts';
import { matchIn } from '../../matches/model/draft.ts';
import { quoted } from '../../matches/model/names.ts';
import { choose } from '../../matches/lobby/options.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Call } from '../interactions/call.ts';
import type { Screen } from '../../ui/screen.ts';
import { helpScreen, rulesScreen, whichRulesScreen } from '../../ui/pages/rules.ts';
import { matching, type Command, type Control, type Suggestion } from './command.ts';

interface Page extends Suggestion {
  readonly game: Game;
  readonly topic?: Topic;
}

/** The pages of the game that is asked for or played here, and then of the others. */
async function pagesFor(call: Call): Promise<{ current?: Game; pages: Page[] }> {
  const { services, caller } = call;
  const current =
    services.games.find(({ id }) => id === call.text('game')) ??
    (await matchIn(services, caller.channelId))?.game;
  const primers = services.games.map((game) => ({ game, name: word(game.name), value: game.id }));
  const topicsOf = (game: Game): Page[] =>
    game.wording.topics.map((topic) => ({
      game,
      topic,
      name: game === current ? word(topic.title) : `${word(game.name)}: ${word(topic.title)}`,
      value: `${game.id} ${topic.id}`,
    }));
  return {
    current,
    pages: [
      ...(current ? topicsOf(current) : []),
      ...primers,
      ...services.games.filter((game) => game !== current).flatMap(topicsOf),
    ],
  };
}

async function lookUp(call: Call): Promise<Screen> {
  const { current, pages } = await pagesFor(call);
  const typed = call.text('topic');
  if (typed === undefined) return current ? rulesScreen(current) : whichRulesScreen(call.services.games);
  const key = (text: string): string => wordsOf(text).join('-');
  const wanted = key(typed);
  const keysOf = ({ value, name, topic }: Page): string[] =>
    [value, name, topic?.id ?? value, word(topic?.title ?? value)].map(key);
  const near = nearest(wanted, pages.flatMap(keysOf));
  const page =
    pages.find((one) => keysOf(one).includes(wanted)) ??
    pages.find((one) => wanted !== '' && keysOf(one).some((known) => known.includes(wanted))) ??
    pages.find((one) => near !== undefined && keysOf(one).includes(near));
  if (!page)
    throw new Refusal(
      `I have no rules page on ${quoted(typed)}. Use \`/rules\` by itself to see the topics.`,
    );
  return rulesScreen(page.game, page.topic);
}

export function rulesCommands(games: readonly Game[]): Command[] {
  return [
    {
      path: 'rules',
      summary: 'Learn a game in a screenful, or look up a rule or a card',
      options: [
        {
          name: 'topic',
          summary: 'A rule or a card',
          suggest: async (call, typed) => matching((await pagesFor(call)).pages, typed),
        },
        {
          name: 'game',
          summary: "This channel's game by default",
          choices: games.map(({ id, name }) => ({ name: word(name), value: id })),
        },
      ],
      run: lookUp,
    },
    { path: 'help', summary: 'What Deadletter is, and how to start', run: helpScreen },
  ];
}

const showRules: Control = ({ services, values }, { subject }) => {
  const game = choose(services.games, subject, 'one of my games');
  return rulesScreen(
    game,
    game.wording.topics.find(({ id }) => id === values[0]),
  );
};

export const rulesControls = { rules: showRules, topic: showRules };
