import { word } from '../../language/index.ts';
import type { Game, Verb } from '../../engine/index.ts';
import { wordsOf } from '../../engine/typing.ts';
import { Refusal } from '../../language/refusal.ts';
import { matchHere } from '../permissions.ts';
import type { Call } from '../interactions/call.ts';
import { matching, type Command, type Suggestion } from './command.ts';
import { movesHere, suggestionOf, typedMove, withoutDescription } from './play.ts';

type AnyVerb = Verb<unknown, unknown, unknown>;

function typedWords(call: Call, verb: AnyVerb): string[] {
  return (verb.parameters ?? []).map(({ name }) => withoutDescription(call.text(name) ?? ''));
}

/** The values that one parameter takes in the legal moves that agree with the parameters before it. */
async function suggest(
  call: Call,
  game: Game,
  verb: AnyVerb,
  index: number,
  typed: string,
): Promise<Suggestion[]> {
  const here = await movesHere(call);
  const earlier = typedWords(call, verb)
    .slice(0, index)
    .map((word) => wordsOf(word).join('-'));
  const moves = here.moves.filter(
    (move) =>
      here.game === game.id &&
      move.verb === verb.name &&
      earlier.every((word, place) => word === '' || word === move.args[place]),
  );
  const end = index === (verb.parameters ?? []).length - 1 ? undefined : index + 1;
  const found = new Map<string, Suggestion>();
  for (const move of moves) {
    const value = move.args.slice(index, end).join(' ');
    if (value !== '') found.set(value, found.has(value) ? { name: value, value } : suggestionOf(value, move));
  }
  return matching([...found.values()], typed);
}

/** A game's own command, with a subcommand for each verb. */
export function verbCommands(game: Game): Command[] {
  return game.verbs.map((verb) => ({
    path: `${game.id} ${verb.name}`,
    summary: word(verb.summary),
    panel: true,
    options: (verb.parameters ?? []).map(({ name, summary }, index) => ({
      name,
      summary: word(summary),
      // Discord wants every required option before the first that is not.
      required: !(verb.parameters ?? []).slice(0, index + 1).some(({ optional }) => optional),
      suggest: (call, typed) => suggest(call, game, verb, index, typed),
    })),
    async run(call) {
      const match = await matchHere(call);
      if (match.game !== game) {
        throw new Refusal(
          `This channel is playing ${word(match.game.name)}, not ${word(game.name)}. Use \`/${match.game.id}\` or \`/play\`.`,
        );
      }
      return typedMove(call, match, [verb.name, ...typedWords(call, verb)].join(' '));
    },
  }));
}
