import { ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import { tableIn } from '../../tables/draft.ts';
import {
  addComputer,
  join,
  leaveLobby,
  openLobby,
  removeComputer,
  requireRoomToOpen,
  setOption,
  start,
} from '../../tables/lobby.ts';
import { tidyName } from '../../tables/names.ts';
import { choose, settingsOf, variantChoices, type Setting } from '../../tables/options.ts';
import { seatOf } from '../../tables/participants.ts';
import { Refusal } from '../../tables/refusal.ts';
import { openRematch } from '../../tables/rematch.ts';
import { accept, reclaim } from '../../tables/seats.ts';
import type { Table } from '../../tables/table.ts';
import { requirePosting, tableHere } from '../access.ts';
import type { Call } from '../desk.ts';
import { isRefusal } from '../faults.ts';
import { channelUrl, link, row, type Screen } from '../screen.ts';
import { chooserScreen, hostScreen, optionsScreen } from '../screens/lobby.ts';
import { atTable, matching, type Command, type Control } from './command.ts';
import { panelAfter } from './play.ts';

async function openThread(call: Call, game: Game): Promise<string> {
  const { hall, rest, caller } = call;
  await requireRoomToOpen(hall, caller);
  const body = {
    name: `${game.name} with ${tidyName(caller.name)}`,
    type: ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  try {
    return z.object({ id: z.string() }).parse(await rest.post(Routes.threads(caller.channelId), { body })).id;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(
      'Discord would not open a thread here. Leave out `thread`, or try in an ordinary text channel.',
    );
  }
}

async function open(
  call: Call,
  gameId: string | undefined,
  variantName: string | undefined,
  thread: boolean,
): Promise<Screen> {
  const { hall, caller } = call;
  if (thread && (call.inThread || caller.guildId === null)) {
    throw new Refusal(
      'A thread can only be opened in a text channel of a server. Leave out `thread` to play here.',
    );
  }
  requirePosting(call, thread);
  if (!gameId && variantName !== undefined)
    throw new Refusal('A variant belongs to a game, so fill in `game` as well.');
  if (!gameId) return chooserScreen(hall.games, thread);
  const game = choose(hall.games, gameId, 'one of my games');
  const variant =
    variantName === undefined
      ? game.variants[0]
      : choose(game.variants, variantName, `a variant of ${game.name}`);
  if (!thread)
    return hostScreen(
      await openLobby(hall, caller, game, variant.id),
      `Your lobby for ${game.name} is open.`,
    );
  const table = await openLobby(
    hall,
    { ...caller, channelId: await openThread(call, game) },
    game,
    variant.id,
  );
  return {
    content: `Your lobby for ${game.name} is open in <#${table.channelId}>.`,
    rows: [row(link(channelUrl(table), 'Go to the thread'))],
  };
}

/** In a running game, joining means taking a seat that is kept for the caller or offered to them. */
async function joinAt(call: Call, table: Table): Promise<Screen> {
  const { hall, caller } = call;
  const kept = table.participants.some(
    ({ userId, standing }) => userId === caller.userId && standing === 'away',
  );
  const offered = table.invitations.some(({ userId }) => userId === caller.userId);
  if (offered || kept) return panelAfter(call, await (offered ? accept : reclaim)(hall, table.id, caller));
  await join(hall, table.id, caller);
  return { content: `You are in. I will mention you when ${table.game.name} needs you.` };
}

export async function leaveLobbyAt(call: Call, table: Table): Promise<Screen> {
  await leaveLobby(call.hall, table.id, call.caller);
  return { content: 'You have left the lobby.' };
}

async function addComputerAt(call: Call, table: Table): Promise<Screen> {
  return hostScreen(await addComputer(call.hall, table.id, call.caller), 'A computer player has joined.');
}

async function startAt(call: Call, lobby: Table): Promise<Screen> {
  requirePosting(call);
  const table = await start(call.hall, lobby.id, call.caller);
  call.ifFailed = 'The game has started. Use `/play` to open your panel.';
  return seatOf(table, call.caller.userId)
    ? panelAfter(call, table, { postedBefore: -1 })
    : { content: 'The game has started.' };
}

async function settingsHere({ hall, caller }: Call): Promise<Setting[]> {
  const table = await tableIn(hall, caller.channelId);
  return table ? settingsOf(table).filter(({ lasting }) => lasting || table.status === 'lobby') : [];
}

export function lobbyCommands(games: readonly Game[]): Command[] {
  return [
    {
      path: 'game new',
      summary: 'Open a lobby for a new game',
      options: [
        {
          name: 'game',
          summary: 'Leave this out to see them all',
          choices: games.map(({ id, name }) => ({ name, value: id })),
        },
        {
          name: 'variant',
          summary: 'A mission or an edition',
          suggest(call, typed) {
            const game = games.find(({ id }) => id === call.text('game'));
            return matching(
              game ? variantChoices({ game }).map(({ id, name }) => ({ name, value: id })) : [],
              typed,
            );
          },
        },
        { name: 'thread', summary: 'Play in a new thread', kind: 'flag' },
      ],
      run: (call) => open(call, call.text('game'), call.text('variant'), call.flag('thread') ?? false),
    },
    {
      path: 'game join',
      summary: 'Join the lobby in this channel',
      run: async (call) => joinAt(call, await tableHere(call)),
    },
    {
      path: 'game addbot',
      summary: 'Seat a computer player',
      run: async (call) => addComputerAt(call, await tableHere(call)),
    },
    {
      path: 'game option',
      summary: "See or change the table's options",
      options: [
        {
          name: 'name',
          summary: 'Which option',
          suggest: async (call, typed) =>
            matching(
              (await settingsHere(call)).map(({ id, name }) => ({ name, value: id })),
              typed,
            ),
        },
        {
          name: 'value',
          summary: 'Its new value',
          async suggest(call, typed) {
            const choices =
              (await settingsHere(call)).find(({ id }) => id === call.text('name'))?.choices ?? [];
            return matching(
              choices.map(({ id, name }) => ({ name, value: id })),
              typed,
            );
          },
        },
      ],
      async run(call) {
        const table = await tableHere(call);
        const [name, value] = [call.text('name'), call.text('value')];
        if (name === undefined && value !== undefined)
          throw new Refusal('Fill in `name` too, to say which option gets that value.');
        if (name === undefined) return optionsScreen(table);
        if (value === undefined)
          return optionsScreen(table, choose(settingsOf(table), name, `an option of ${table.game.name}`).id);
        return optionsScreen(await setOption(call.hall, table.id, call.caller, name, value));
      },
    },
    {
      path: 'game start',
      summary: 'Start the game',
      run: async (call) => startAt(call, await tableHere(call)),
    },
  ];
}

export const lobbyControls = {
  new: (call, { subject, args }) => open(call, subject, undefined, args[0] === '1'),
  join: atTable(joinAt),
  leave: atTable(leaveLobbyAt),
  addbot: atTable(addComputerAt),
  seatbot: atTable(addComputerAt),
  start: atTable(startAt),
  begin: atTable(startAt),
  options: atTable((_, table) => optionsScreen(table)),
  setting: atTable((call, table) => optionsScreen(table, call.values[0])),
  set: atTable(async ({ hall, caller, values }, { id }, [name = '']) =>
    optionsScreen(await setOption(hall, id, caller, name, values[0] ?? '')),
  ),
  dropbot: atTable(async ({ hall, caller }, { id }) => optionsScreen(await removeComputer(hall, id, caller))),
  rematch: atTable(async (call, last) => {
    const { hall, caller } = call;
    const lobby = await tableIn(hall, caller.channelId);
    // The second person to press Rematch means to join the first.
    if (lobby?.status === 'lobby' && lobby.game === last.game) return joinAt(call, lobby);
    requirePosting(call);
    return hostScreen(
      await openRematch(hall, caller, last),
      'The rematch is open, with the same options. Anyone else who played must join again.',
    );
  }),
} satisfies Record<string, Control>;
