import { MessageFlags } from 'discord.js';
import { message, Refusal } from '../../language/index.ts';
import { readControlId, updatesInPlace } from '../../ui/control-id.ts';
import type { Command } from '../commands/command.ts';
import { controls } from '../commands/index.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Answerable, Call } from './call.ts';

/** Where a reply goes: in a new private message, in one that stays in a DM, or over the message that was pressed. */
export type Placement = 'private' | 'lasting' | 'in place';

/** What will answer an interaction, and where. Settled before the database is touched. */
export interface Route {
  /** For the log, so it never holds a move. */
  readonly name: string;
  readonly placement: Placement;
  readonly run: (call: Call) => Reply | Promise<Reply>;
}

function unknown(what: 'command' | 'button'): never {
  throw new Refusal(message(`unknown-${what}`));
}

export function routeOf(interaction: Answerable, command: Command | undefined): Route {
  const inDm = interaction.guildId === null;
  if (interaction.isChatInputCommand()) {
    return {
      name: command?.path ?? 'unknown',
      placement: inDm && command?.panel ? 'lasting' : 'private',
      run: (call) => command?.run(call) ?? unknown('command'),
    };
  }
  const id = readControlId(interaction.customId);
  if (!id) return { name: 'unknown', placement: 'private', run: () => unknown('button') };
  // Whatever the id claims, a message that others can see is never filled with one player's panel.
  const ownMessage = inDm || interaction.message.flags.has(MessageFlags.Ephemeral);
  const fresh = inDm && id.action === 'play' ? 'lasting' : 'private';
  return {
    name: id.action,
    placement: ownMessage && updatesInPlace(id.action) ? 'in place' : fresh,
    run: (call) => controls[id.action](call, id),
  };
}
