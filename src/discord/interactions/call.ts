import type { PermissionsBitField, REST } from 'discord.js';
import type { Caller, Services } from '../../matches/services.ts';
import type { Outbox } from '../../matches/outbox/outbox.ts';

/** What the bot answers with. */
export interface Desk {
  readonly services: Services;
  /** Carries the bot's token, and spends its 50 requests a second. */
  readonly rest: REST;
  readonly outbox: Outbox;
  /** The version of a match's latest commit, if that was recent. */
  readonly versionOf: (matchId: string) => number | undefined;
}

/** One command, press or request for suggestions. */
export interface Call extends Desk {
  readonly caller: Caller;
  /** What the bot may do in this channel: nothing, in a server that it is not a member of. */
  readonly permissions: Readonly<PermissionsBitField>;
  readonly inThread: boolean;
  /** What was chosen in a select. */
  readonly values: readonly string[];
  text(option: string): string | undefined;
  flag(option: string): boolean | undefined;
  user(option: string): { readonly id: string; readonly bot: boolean } | undefined;
  /** What to tell the caller about their game if a fault of ours stops the answer here. */
  ifFailed: string;
}
