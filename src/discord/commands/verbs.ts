import type { Game, Parameter } from '../../engine/index.ts';
import { wordsOf } from '../../engine/typing.ts';
import { message, Refusal } from '../../language/index.ts';
import type { Call } from '../interactions/call.ts';
import { inHand, matching, type Command, type Suggestion } from './command.ts';
import { suggestionOf, withoutDescription } from './move-suggestions.ts';
import { typedMove } from './play.ts';

function verbCommand(game: Game, verb: Game['verbs'][number], parameters: readonly Parameter[]): Command {
  const typedWords = (call: Call): string[] =>
    parameters.map(({ name }) => withoutDescription(call.text(name) ?? ''));

  /** The values that one parameter takes in the legal moves that agree with the parameters before it. */
  async function suggest(call: Call, index: number, typed: string): Promise<Suggestion[]> {
    const match = await call.matches.findInHand(call.caller);
    const earlier = typedWords(call)
      .slice(0, index)
      .map((word) => wordsOf(word).join('-'));
    const moves = (match?.summary.game.id === game.id ? match.moves() : []).filter(
      (move) =>
        move.verb === verb.name && earlier.every((word, place) => word === '' || word === move.args[place]),
    );
    const end = index === parameters.length - 1 ? undefined : index + 1;
    const found = new Map<string, Suggestion>();
    for (const move of moves) {
      const value = move.args.slice(index, end).join(' ');
      if (value !== '')
        found.set(value, found.has(value) ? { name: value, value } : suggestionOf(value, move));
    }
    return matching([...found.values()], typed);
  }

  return {
    path: `${game.id} ${verb.name}`,
    summary: verb.summary,
    panel: true,
    options: parameters.map(({ name, summary }, index) => ({
      name,
      summary,
      // Discord wants every required option before the first that is not.
      required: !parameters.slice(0, index + 1).some(({ optional }) => optional),
      suggest: (call, typed) => suggest(call, index, typed),
    })),
    run: inHand((call, match) => {
      const played = match.summary.game;
      if (played.id !== game.id)
        throw new Refusal(
          message('other-game-here', { here: played.name, asked: game.name, command: played.id }),
        );
      return typedMove(call, match, [verb.name, ...typedWords(call)].join(' '));
    }),
  };
}

/** A game's own command, with a subcommand for each verb. */
export function verbCommands(game: Game): Command[] {
  return game.verbs
    .filter(({ shortcut }) => !shortcut)
    .map((verb) => verbCommand(game, verb, verb.parameters ?? []));
}
