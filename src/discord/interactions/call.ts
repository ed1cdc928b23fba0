import type { PermissionsBitField, REST } from 'discord.js';
import type { Game } from '../../engine/index.ts';
import type { Message } from '../../language/index.ts';
import type { Caller, Matches } from '../../matches/index.ts';

/** What every command and control has at hand. */
export interface Context {
  readonly matches: Matches;
  readonly games: readonly Game[];
  /** Carries the bot's token, and spends its 50 requests a second. */
  readonly rest: REST;
  readonly now: () => number;
}

/** One command, press or request for suggestions. */
export interface Call extends Context {
  readonly caller: Caller;
  /** What the bot may do in this channel: nothing, in a server that it is not a member of. */
  readonly permissions: Readonly<PermissionsBitField>;
  readonly inThread: boolean;
  /** What was chosen in a select. */
  readonly values: readonly string[];
  text(option: string): string | undefined;
  flag(option: string): boolean | undefined;
  user(option: string): { readonly id: string; readonly bot: boolean } | undefined;
  /** What to tell the caller about their game if a fault of ours stops the answer. */
  ifFailed: () => Message;
}
