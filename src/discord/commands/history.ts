import { exportOf } from '../../tables/export.ts';
import { seated } from '../../tables/participants.ts';
import { lastGameHere, listTables, recordsOf } from '../../tables/records.ts';
import { Refusal } from '../../tables/refusal.ts';
import type { Table } from '../../tables/table.ts';
import { latestTableHere, tableNamed } from '../access.ts';
import { countIn } from '../control-id.ts';
import type { Call } from '../desk.ts';
import { logScreen, replayScreen } from '../screens/history.ts';
import { titleOf } from '../screens/lobby.ts';
import { recordCard } from '../screens/standing.ts';
import {
  atTable,
  matching,
  type Command,
  type CommandOption,
  type Control,
  type Suggestion,
} from './command.ts';

export function describeTable(table: Table): Suggestion {
  const day = new Date(table.updatedAt).toISOString().slice(0, 10);
  return {
    value: table.id,
    name: `${titleOf(table)}, ${day}: ${seated(table)
      .map(({ name }) => name)
      .join(', ')}`,
  };
}

const pastGame: CommandOption = {
  name: 'game',
  summary: 'One of your finished games. The last in this channel by default',
  async suggest({ hall, caller }, typed) {
    const tables = await listTables(hall, { open: false, named: caller.userId });
    return matching(tables.filter(({ play }) => play).map(describeTable), typed);
  },
};

async function pastTable(call: Call): Promise<Table> {
  const wanted = call.text('game');
  if (wanted === undefined)
    return (await lastGameHere(call.hall, call.caller.channelId)) ?? latestTableHere(call);
  if (!/^[a-z0-9]{9}$/.test(wanted))
    throw new Refusal('Pick `game` from the list, or leave it out for the last game in this channel.');
  return tableNamed(call, wanted);
}

export const historyCommands: readonly Command[] = [
  {
    path: 'log',
    summary: 'Page through the story of this game',
    run: async (call) => logScreen(call.hall, await latestTableHere(call), call.caller.userId),
  },
  {
    path: 'replay',
    summary: 'Step through a finished game with pictures',
    options: [pastGame],
    run: async (call) => replayScreen(call.hall, await pastTable(call)),
  },
  {
    path: 'game export',
    summary: 'Download a finished game, to check that its dice were fair',
    options: [pastGame],
    async run(call) {
      const table = await pastTable(call);
      const name = `${table.game.id}-${table.id}.json`;
      return {
        content: `Every move and the secret seed, with no names. \`deadletter verify ${name}\` replays it, and prints the hash that the opening post should show.`,
        file: { name, text: await exportOf(call.hall, table) },
      };
    },
  },
  {
    path: 'stats',
    summary: "See a player's and this server's record",
    options: [{ name: 'player', summary: 'You by default', kind: 'user' }],
    async run(call) {
      const { hall, caller } = call;
      const userId = call.user('player')?.id ?? caller.userId;
      const own = userId === caller.userId;
      const guildId = caller.guildId ?? undefined;
      if (!own && !guildId) throw new Refusal("Ask for another player's record in a server that you share.");
      const player = recordCard(
        own ? 'Your record' : 'Their record in this server',
        await recordsOf(hall, own ? { userId } : { userId, guildId }),
        false,
      );
      return {
        cards: guildId
          ? [player, recordCard('This server', await recordsOf(hall, { guildId }), true)]
          : [player],
      };
    },
  },
];

export const historyControls = {
  page: atTable(({ hall, caller }, table, [page]) => logScreen(hall, table, caller.userId, countIn(page))),
  replay: atTable(({ hall }, table) => replayScreen(hall, table)),
  frame: atTable(({ hall }, table, [frame]) => replayScreen(hall, table, countIn(frame))),
} satisfies Record<string, Control>;
