import { word } from '../../language/index.ts';
import { ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import { matchIn } from '../../matches/model/draft.ts';
import {
  addComputer,
  join,
  leaveLobby,
  openLobby,
  removeComputer,
  requireRoomToOpen,
  setOption,
  start,
} from '../../matches/lobby/lobby.ts';
import { tidyName } from '../../matches/model/names.ts';
import { choose, settingsOf, variantChoices, type Setting } from '../../matches/lobby/options.ts';
import { seatOf } from '../../matches/model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { openRematch } from '../../matches/lobby/rematch.ts';
import { accept, reclaim } from '../../matches/seats/seats.ts';
import type { Match } from '../../matches/model/match.ts';
import { requirePosting, matchHere } from '../permissions.ts';
import type { Call } from '../interactions/call.ts';
import { isRefusal } from '../errors.ts';
import { channelUrl, link, row, type Screen } from '../../ui/screen.ts';
import { chooserScreen, hostScreen, optionsScreen } from '../../ui/pages/lobby.ts';
import { atMatch, matching, type Command, type Control } from './command.ts';
import { panelAfter } from './play.ts';

async function openThread(call: Call, game: Game): Promise<string> {
  const { services, rest, caller } = call;
  await requireRoomToOpen(services, caller);
  const body = {
    name: `${word(game.name)} with ${tidyName(caller.name)}`,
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
  const { services, caller } = call;
  if (thread && (call.inThread || caller.guildId === null)) {
    throw new Refusal(
      'A thread can only be opened in a text channel of a server. Leave out `thread` to play here.',
    );
  }
  requirePosting(call, thread);
  if (!gameId && variantName !== undefined)
    throw new Refusal('A variant belongs to a game, so fill in `game` as well.');
  if (!gameId) return chooserScreen(services.games, thread);
  const game = choose(services.games, gameId, 'one of my games');
  const variant =
    variantName === undefined
      ? game.variants[0]
      : choose(game.variants, variantName, `a variant of ${word(game.name)}`);
  if (!thread)
    return hostScreen(
      await openLobby(services, caller, game, variant.id),
      `Your lobby for ${word(game.name)} is open.`,
    );
  const match = await openLobby(
    services,
    { ...caller, channelId: await openThread(call, game) },
    game,
    variant.id,
  );
  return {
    content: `Your lobby for ${word(game.name)} is open in <#${match.channelId}>.`,
    rows: [row(link(channelUrl(match), 'Go to the thread'))],
  };
}

/** In a running game, joining means taking a seat that is kept for the caller or offered to them. */
async function joinAt(call: Call, match: Match): Promise<Screen> {
  const { services, caller } = call;
  const kept = match.participants.some(
    ({ userId, standing }) => userId === caller.userId && standing === 'away',
  );
  const offered = match.invitations.some(({ userId }) => userId === caller.userId);
  if (offered || kept)
    return panelAfter(call, await (offered ? accept : reclaim)(services, match.id, caller));
  await join(services, match.id, caller);
  return { content: `You are in. I will mention you when ${word(match.game.name)} needs you.` };
}

export async function leaveLobbyAt(call: Call, match: Match): Promise<Screen> {
  await leaveLobby(call.services, match.id, call.caller);
  return { content: 'You have left the lobby.' };
}

async function addComputerAt(call: Call, match: Match): Promise<Screen> {
  return hostScreen(await addComputer(call.services, match.id, call.caller), 'A computer player has joined.');
}

async function startAt(call: Call, lobby: Match): Promise<Screen> {
  requirePosting(call);
  const match = await start(call.services, lobby.id, call.caller);
  call.ifFailed = 'The game has started. Use `/play` to open your panel.';
  return seatOf(match, call.caller.userId)
    ? panelAfter(call, match, { postedBefore: -1 })
    : { content: 'The game has started.' };
}

async function settingsHere({ services, caller }: Call): Promise<Setting[]> {
  const match = await matchIn(services, caller.channelId);
  return match ? settingsOf(match).filter(({ lasting }) => lasting || match.status === 'lobby') : [];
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
          choices: games.map(({ id, name }) => ({ name: word(name), value: id })),
        },
        {
          name: 'variant',
          summary: 'A mission or an edition',
          suggest(call, typed) {
            const game = games.find(({ id }) => id === call.text('game'));
            return matching(
              game ? variantChoices({ game }).map(({ id, name }) => ({ name: word(name), value: id })) : [],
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
      run: async (call) => joinAt(call, await matchHere(call)),
    },
    {
      path: 'game addbot',
      summary: 'Seat a computer player',
      run: async (call) => addComputerAt(call, await matchHere(call)),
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
              (await settingsHere(call)).map(({ id, name }) => ({ name: word(name), value: id })),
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
              choices.map(({ id, name }) => ({ name: word(name), value: id })),
              typed,
            );
          },
        },
      ],
      async run(call) {
        const match = await matchHere(call);
        const [name, value] = [call.text('name'), call.text('value')];
        if (name === undefined && value !== undefined)
          throw new Refusal('Fill in `name` too, to say which option gets that value.');
        if (name === undefined) return optionsScreen(match);
        if (value === undefined)
          return optionsScreen(
            match,
            choose(settingsOf(match), name, `an option of ${word(match.game.name)}`).id,
          );
        return optionsScreen(await setOption(call.services, match.id, call.caller, name, value));
      },
    },
    {
      path: 'game start',
      summary: 'Start the game',
      run: async (call) => startAt(call, await matchHere(call)),
    },
  ];
}

export const lobbyControls = {
  new: (call, { subject, args }) => open(call, subject, undefined, args[0] === '1'),
  join: atMatch(joinAt),
  leave: atMatch(leaveLobbyAt),
  addbot: atMatch(addComputerAt),
  seatbot: atMatch(addComputerAt),
  start: atMatch(startAt),
  begin: atMatch(startAt),
  options: atMatch((_, match) => optionsScreen(match)),
  setting: atMatch((call, match) => optionsScreen(match, call.values[0])),
  set: atMatch(async ({ services, caller, values }, { id }, [name = '']) =>
    optionsScreen(await setOption(services, id, caller, name, values[0] ?? '')),
  ),
  dropbot: atMatch(async ({ services, caller }, { id }) =>
    optionsScreen(await removeComputer(services, id, caller)),
  ),
  rematch: atMatch(async (call, last) => {
    const { services, caller } = call;
    const lobby = await matchIn(services, caller.channelId);
    // The second person to press Rematch means to join the first.
    if (lobby?.status === 'lobby' && lobby.game === last.game) return joinAt(call, lobby);
    requirePosting(call);
    return hostScreen(
      await openRematch(services, caller, last),
      'The rematch is open, with the same options. Anyone else who played must join again.',
    );
  }),
} satisfies Record<string, Control>;
