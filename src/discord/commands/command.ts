import type { Match } from '../../matches/model/match.ts';
import { matchNamed } from '../permissions.ts';
import type { Call } from '../interactions/call.ts';
import type { Screen } from '../../ui/screen.ts';
import type { ControlId } from '../../ui/control-id.ts';

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface CommandOption {
  readonly name: string;
  readonly summary: string;
  /** Text unless it says otherwise. */
  readonly kind?: 'flag' | 'user';
  readonly required?: boolean;
  readonly choices?: readonly Suggestion[];
  readonly suggest?: (call: Call, typed: string) => readonly Suggestion[] | Promise<readonly Suggestion[]>;
}

/** A slash command, or one subcommand: what Discord is told about it, and what it does. */
export interface Command {
  /** `play`, or `game new`. */
  readonly path: string;
  readonly summary: string;
  readonly options?: readonly CommandOption[];
  /** It answers with a panel, which in a DM is an ordinary message, so that it is still there tomorrow. */
  readonly panel?: boolean;
  run(call: Call): Screen | Promise<Screen>;
}

export type Control = (call: Call, id: ControlId) => Screen | Promise<Screen>;

/** A control for the match that its id names. */
export function atMatch(
  act: (call: Call, match: Match, args: readonly string[]) => Screen | Promise<Screen>,
): Control {
  return async (call, { subject, args }) => act(call, await matchNamed(call, subject), args);
}

/** Those that contain every word typed so far. */
export function matching(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const words = typed.toLowerCase().split(/\s+/);
  return suggestions.filter(({ name, value }) =>
    words.every((word) => `${name} ${value}`.toLowerCase().includes(word)),
  );
}
