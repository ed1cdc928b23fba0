import { word } from '../../language/index.ts';
import { RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import { matchIn } from '../../matches/model/draft.ts';
import { isInCharge } from '../../matches/lobby/lobby.ts';
import { move, offerSeat, replaceMotion } from '../../matches/votes/votes.ts';
import { people, requireSeat, seated, seatOf } from '../../matches/model/participants.ts';
import { moveHere } from '../../matches/pauses/pauses.ts';
import { listMatches } from '../../matches/history/stats.ts';
import { Refusal } from '../../language/refusal.ts';
import { nudge } from '../../matches/reminders/reminders.ts';
import { accept, handToComputer, reclaim } from '../../matches/seats/seats.ts';
import { postAgain, statusOf } from '../../matches/views/status.ts';
import type { Match } from '../../matches/model/match.ts';
import { requirePosting, matchHere } from '../permissions.ts';
import { controlId, countIn, type Action } from '../../ui/control-id.ts';
import type { Call } from '../interactions/call.ts';
import { failedWith } from '../errors.ts';
import { button, row, type Screen } from '../../ui/screen.ts';
import { statusScreen } from '../../ui/pages/status.ts';
import { atMatch, matching, type Command, type Control } from './command.ts';
import { describeMatch } from './history.ts';
import { leaveLobbyAt } from './lobby.ts';
import { panelAfter } from './play.ts';

export function askFirst(question: string, action: Action, subject: string, yes: string): Screen {
  return {
    content: question,
    rows: [row(button(controlId(action, subject), yes, 'danger'), button(controlId('cancel'), 'Cancel'))],
  };
}

async function moved(
  { services, caller }: Call,
  match: Match,
  motion: string,
  seconding = false,
): Promise<Screen> {
  return { content: await move(services, match.id, caller, motion, seconding) };
}

async function status(call: Call): Promise<Screen> {
  const { services, rest } = call;
  const match = await matchHere(call);
  const deleted =
    match.messageId !== null &&
    (await rest.get(Routes.channelMessage(match.channelId, match.messageId)).then(
      () => false,
      (error: unknown) => failedWith(error, Code.UnknownMessage),
    ));
  if (deleted) await postAgain(services, match.id);
  return statusScreen(match, await statusOf(services, match), deleted);
}

/** The running games of this server that the caller could bring here, those without a channel first. */
async function movable({ services, caller }: Call): Promise<Match[]> {
  if (caller.guildId === null) return [];
  const matches = await listMatches(services, { open: true, guildId: caller.guildId });
  const lost = (match: Match): boolean => match.pause?.cause === 'channel';
  return matches
    .filter((match) => match.status === 'running' && match.channelId !== caller.channelId)
    .filter((match) => isInCharge(match, caller) || (lost(match) && seatOf(match, caller.userId)))
    .sort((a, b) => Number(lost(b)) - Number(lost(a)));
}

async function bringHere(call: Call): Promise<Screen> {
  const matches = await movable(call);
  const lost = matches.filter(({ pause }) => pause?.cause === 'channel');
  const [only, another] = lost.length > 0 ? lost : matches;
  const wanted = call.text('game');
  const match = wanted === undefined ? !another && only : matches.find(({ id }) => id === wanted);
  if (!only)
    throw new Refusal(
      'You have no game in this server to move here. A player can move one that has lost its channel, and a host their own.',
    );
  if (!match) throw new Refusal('Say which game to move: fill in `game` from the list.');
  requirePosting(call);
  await moveHere(call.services, match.id, call.caller);
  return { content: `${word(match.game.name)} now carries on in this channel.` };
}

export const tableCommands: readonly Command[] = [
  { path: 'game status', summary: 'See who is awaited, for what and since when', run: status },
  {
    path: 'game nudge',
    summary: 'Remind whoever the game is waiting for',
    run: async (call) => ({ content: await nudge(call.services, (await matchHere(call)).id, call.caller) }),
  },
  {
    path: 'game leave',
    summary: 'Leave the lobby, or hand your seat to the computer',
    async run(call) {
      const match = await matchHere(call);
      if (match.status === 'lobby') return leaveLobbyAt(call, match);
      requireSeat(match, call.caller.userId);
      return askFirst(
        'The computer will play your seat until you take it back with `/game reclaim`.',
        'quit',
        match.id,
        'Hand it over',
      );
    },
  },
  {
    path: 'game reclaim',
    summary: 'Take your seat back from the computer',
    panel: true,
    run: async (call) =>
      panelAfter(call, await reclaim(call.services, (await matchHere(call)).id, call.caller)),
  },
  {
    path: 'game substitute',
    summary: 'Offer your seat to someone else',
    options: [
      { name: 'user', summary: 'Who may take the seat', kind: 'user', required: true },
      {
        name: 'seat',
        summary: "For the host: a computer's seat to offer instead of your own",
        async suggest({ services, caller }, typed) {
          const match = await matchIn(services, caller.channelId);
          const computers = match ? seated(match).filter(({ kind }) => kind === 'computer') : [];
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
      await offerSeat(call.services, (await matchHere(call)).id, call.caller, user.id, call.text('seat'));
      return { content: 'The seat is on offer. Nothing changes until they accept.' };
    },
  },
  {
    path: 'game replace',
    summary: 'Have the computer replace a player who has been silent for three days',
    options: [{ name: 'player', summary: 'The silent player', kind: 'user', required: true }],
    async run(call) {
      const match = await matchHere(call);
      return moved(call, match, replaceMotion(match, call.user('player')?.id ?? ''));
    },
  },
  {
    path: 'game pause',
    summary: 'Stop moves, reminders and deadlines for now',
    run: async (call) => moved(call, await matchHere(call), 'pause'),
  },
  {
    path: 'game resume',
    summary: 'Carry on with a paused game',
    async run(call) {
      requirePosting(call);
      return moved(call, await matchHere(call), 'resume');
    },
  },
  {
    path: 'game move',
    summary: 'Carry on a game of this server in this channel',
    options: [
      {
        name: 'game',
        summary: 'Which one, if there are several',
        suggest: async (call, typed) => matching((await movable(call)).map(describeMatch), typed),
      },
    ],
    run: bringHere,
  },
  {
    path: 'game end',
    summary: 'End the game in this channel, with no winner',
    async run(call) {
      const match = await matchHere(call);
      const alone = isInCharge(match, call.caller) || people(match).length === 0;
      if (!alone) requireSeat(match, call.caller.userId);
      const what =
        match.status === 'lobby'
          ? 'Close this lobby?'
          : `End ${word(match.game.name)} for everyone? Nobody wins, and it cannot be resumed.`;
      return askFirst(
        alone ? what : `${what} You are not the host, so this opens a vote.`,
        'end',
        match.id,
        match.status === 'lobby' ? 'Close it' : 'End the game',
      );
    },
  },
];

export const tableControls = {
  end: atMatch((call, match) => moved(call, match, 'end')),
  vote: atMatch((call, match, [motion = '']) => moved(call, match, motion, true)),
  quit: atMatch(async ({ services, caller }, match) => {
    await handToComputer(services, match.id, caller);
    return { content: 'The computer has your seat. `/game reclaim` takes it back.' };
  }),
  accept: atMatch(async (call, match, [participant]) =>
    panelAfter(call, await accept(call.services, match.id, call.caller, countIn(participant))),
  ),
  cancel: () => ({ content: 'Nothing has changed.' }),
} satisfies Record<string, Control>;
