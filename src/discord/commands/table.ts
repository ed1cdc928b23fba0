import { RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import { tableIn } from '../../tables/draft.ts';
import { isInCharge } from '../../tables/lobby.ts';
import { move, offerSeat, replaceMotion } from '../../tables/motions.ts';
import { people, requireSeat, seated, seatOf } from '../../tables/participants.ts';
import { moveHere } from '../../tables/pauses.ts';
import { listTables } from '../../tables/records.ts';
import { Refusal } from '../../tables/refusal.ts';
import { nudge } from '../../tables/reminders.ts';
import { accept, handToComputer, reclaim } from '../../tables/seats.ts';
import { postAgain, statusOf } from '../../tables/status.ts';
import type { Table } from '../../tables/table.ts';
import { requirePosting, tableHere } from '../access.ts';
import { controlId, countIn, type Action } from '../control-id.ts';
import type { Call } from '../desk.ts';
import { failedWith } from '../faults.ts';
import { button, row, type Screen } from '../screen.ts';
import { statusScreen } from '../screens/standing.ts';
import { atTable, matching, type Command, type Control } from './command.ts';
import { describeTable } from './history.ts';
import { leaveLobbyAt } from './lobby.ts';
import { panelAfter } from './play.ts';

export function askFirst(question: string, action: Action, subject: string, yes: string): Screen {
  return {
    content: question,
    rows: [row(button(controlId(action, subject), yes, 'danger'), button(controlId('cancel'), 'Cancel'))],
  };
}

async function moved(
  { hall, caller }: Call,
  table: Table,
  motion: string,
  seconding = false,
): Promise<Screen> {
  return { content: await move(hall, table.id, caller, motion, seconding) };
}

async function status(call: Call): Promise<Screen> {
  const { hall, rest } = call;
  const table = await tableHere(call);
  const deleted =
    table.messageId !== null &&
    (await rest.get(Routes.channelMessage(table.channelId, table.messageId)).then(
      () => false,
      (error: unknown) => failedWith(error, Code.UnknownMessage),
    ));
  if (deleted) await postAgain(hall, table.id);
  return statusScreen(table, await statusOf(hall, table), deleted);
}

/** The running games of this server that the caller could bring here, those without a channel first. */
async function movable({ hall, caller }: Call): Promise<Table[]> {
  if (caller.guildId === null) return [];
  const tables = await listTables(hall, { open: true, guildId: caller.guildId });
  const lost = (table: Table): boolean => table.pause?.cause === 'channel';
  return tables
    .filter((table) => table.status === 'running' && table.channelId !== caller.channelId)
    .filter((table) => isInCharge(table, caller) || (lost(table) && seatOf(table, caller.userId)))
    .sort((a, b) => Number(lost(b)) - Number(lost(a)));
}

async function bringHere(call: Call): Promise<Screen> {
  const tables = await movable(call);
  const lost = tables.filter(({ pause }) => pause?.cause === 'channel');
  const [only, another] = lost.length > 0 ? lost : tables;
  const wanted = call.text('game');
  const table = wanted === undefined ? !another && only : tables.find(({ id }) => id === wanted);
  if (!only)
    throw new Refusal(
      'You have no game in this server to move here. A player can move one that has lost its channel, and a host their own.',
    );
  if (!table) throw new Refusal('Say which game to move: fill in `game` from the list.');
  requirePosting(call);
  await moveHere(call.hall, table.id, call.caller);
  return { content: `${table.game.name} now carries on in this channel.` };
}

export const tableCommands: readonly Command[] = [
  { path: 'game status', summary: 'See who is awaited, for what and since when', run: status },
  {
    path: 'game nudge',
    summary: 'Remind whoever the game is waiting for',
    run: async (call) => ({ content: await nudge(call.hall, (await tableHere(call)).id, call.caller) }),
  },
  {
    path: 'game leave',
    summary: 'Leave the lobby, or hand your seat to the computer',
    async run(call) {
      const table = await tableHere(call);
      if (table.status === 'lobby') return leaveLobbyAt(call, table);
      requireSeat(table, call.caller.userId);
      return askFirst(
        'The computer will play your seat until you take it back with `/game reclaim`.',
        'quit',
        table.id,
        'Hand it over',
      );
    },
  },
  {
    path: 'game reclaim',
    summary: 'Take your seat back from the computer',
    panel: true,
    run: async (call) => panelAfter(call, await reclaim(call.hall, (await tableHere(call)).id, call.caller)),
  },
  {
    path: 'game substitute',
    summary: 'Offer your seat to someone else',
    options: [
      { name: 'user', summary: 'Who may take the seat', kind: 'user', required: true },
      {
        name: 'seat',
        summary: "For the host: a computer's seat to offer instead of your own",
        async suggest({ hall, caller }, typed) {
          const table = await tableIn(hall, caller.channelId);
          const computers = table ? seated(table).filter(({ kind }) => kind === 'computer') : [];
          return matching(
            computers.map(({ id, name }) => ({ name, value: String(id) })),
            typed,
          );
        },
      },
    ],
    async run(call) {
      const user = call.user('user');
      if (!user || user.bot)
        throw new Refusal(
          'A substitute must be a person. To hand your seat to the computer, use `/game leave`.',
        );
      await offerSeat(call.hall, (await tableHere(call)).id, call.caller, user.id, call.text('seat'));
      return { content: 'The seat is on offer. Nothing changes until they accept.' };
    },
  },
  {
    path: 'game replace',
    summary: 'Have the computer replace a player who has been silent for three days',
    options: [{ name: 'player', summary: 'The silent player', kind: 'user', required: true }],
    async run(call) {
      const table = await tableHere(call);
      return moved(call, table, replaceMotion(table, call.user('player')?.id ?? ''));
    },
  },
  {
    path: 'game pause',
    summary: 'Stop moves, reminders and deadlines for now',
    run: async (call) => moved(call, await tableHere(call), 'pause'),
  },
  {
    path: 'game resume',
    summary: 'Carry on with a paused game',
    async run(call) {
      requirePosting(call);
      return moved(call, await tableHere(call), 'resume');
    },
  },
  {
    path: 'game move',
    summary: 'Carry on a game of this server in this channel',
    options: [
      {
        name: 'game',
        summary: 'Which one, if there are several',
        suggest: async (call, typed) => matching((await movable(call)).map(describeTable), typed),
      },
    ],
    run: bringHere,
  },
  {
    path: 'game end',
    summary: 'End the game in this channel, with no winner',
    async run(call) {
      const table = await tableHere(call);
      const alone = isInCharge(table, call.caller) || people(table).length === 0;
      if (!alone) requireSeat(table, call.caller.userId);
      const what =
        table.status === 'lobby'
          ? 'Close this lobby?'
          : `End ${table.game.name} for everyone? Nobody wins, and it cannot be resumed.`;
      return askFirst(
        alone ? what : `${what} You are not the host, so this opens a vote.`,
        'end',
        table.id,
        table.status === 'lobby' ? 'Close it' : 'End the game',
      );
    },
  },
];

export const tableControls = {
  end: atTable((call, table) => moved(call, table, 'end')),
  vote: atTable((call, table, [motion = '']) => moved(call, table, motion, true)),
  quit: atTable(async ({ hall, caller }, table) => {
    await handToComputer(hall, table.id, caller);
    return { content: 'The computer has your seat. `/game reclaim` takes it back.' };
  }),
  accept: atTable(async (call, table, [participant]) =>
    panelAfter(call, await accept(call.hall, table.id, call.caller, countIn(participant))),
  ),
  cancel: () => ({ content: 'Nothing has changed.' }),
} satisfies Record<string, Control>;
