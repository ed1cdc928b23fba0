import type { Game } from '../../engine/index.ts';
import { wordsOf } from '../../engine/typing.ts';
import { plainSpelling, word, type Text } from '../../language/index.ts';
import type { Choice, MatchHandle, NumberedMatch } from '../../matches/index.ts';
import type { ControlId } from '../../ui/control-id.ts';
import { matchLabel } from '../../ui/pages/status.ts';
import { LIMIT } from '../../ui/screen.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface CommandOption {
  readonly name: string;
  readonly summary: Text;
  /** Text unless it says otherwise. */
  readonly kind?: 'flag' | 'user';
  /** Makes it a whole number. */
  readonly range?: { readonly min: number; readonly max: number };
  readonly required?: boolean;
  readonly choices?: readonly Choice[];
  /** The command makes sense of its suggestions' labels by itself. */
  readonly readsLabels?: boolean;
  readonly suggest?: (call: Call, typed: string) => readonly Suggestion[] | Promise<readonly Suggestion[]>;
}

type Answer = Reply | Promise<Reply>;

/** A slash command, or one subcommand: what Discord is told about it, and what it does. */
export interface Command {
  /** `play`, or `game new`. */
  readonly path: string;
  readonly summary: Text;
  readonly options?: readonly CommandOption[];
  /** It answers with a panel, which in a DM is an ordinary message, so that it is still there tomorrow. */
  readonly panel?: boolean;
  readonly run: (call: Call) => Answer;
}

export type Control = (call: Call, id: ControlId) => Answer;

/** A command for the open match in the caller's channel. */
export function here(act: (call: Call, match: MatchHandle) => Answer): Command['run'] {
  return async (call) => act(call, await call.matches.here(call.caller));
}

/** A command for the game that the caller is playing, which may be a private one. */
export function inHand(act: (call: Call, match: MatchHandle) => Answer): Command['run'] {
  return async (call) => act(call, await call.matches.inHand(call.caller));
}

/** A control for the match that its id names. */
export function atMatch(act: (call: Call, match: MatchHandle, args: readonly string[]) => Answer): Control {
  return async (call, { subject, args }) => act(call, await call.matches.named(call.caller, subject), args);
}

/** Those that contain every word typed so far, whatever the case and punctuation. */
export function matching(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const wanted = wordsOf(typed).map(plainSpelling);
  return suggestions.filter(({ name, value }) => {
    const known = plainSpelling([name, value].flatMap(wordsOf).join(' '));
    return wanted.every((part) => known.includes(part));
  });
}

export function suggestChoices(choices: readonly Choice[], typed: string): Suggestion[] {
  return matching(
    choices.map(({ id, name }) => ({ name: word(name), value: id })),
    typed,
  );
}

export function suggestMatches(matches: readonly NumberedMatch[], typed: string): Suggestion[] {
  return matching(
    matches.map(({ match, number }) => ({ name: matchLabel(match, number), value: match.id })),
    typed,
  );
}

/** A fixed list if Discord has room for one. */
export function gameOption(games: readonly Game[], summary: Text): CommandOption {
  if (games.length <= LIMIT.choices) return { name: 'game', summary, choices: games };
  return { name: 'game', summary, suggest: (_, typed) => suggestChoices(games, typed) };
}
