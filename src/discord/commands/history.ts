import { exportOf } from '../../matches/history/export.ts';
import { seated } from '../../matches/model/participants.ts';
import { lastGameHere, listMatches, recordsOf } from '../../matches/history/stats.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Match } from '../../matches/model/match.ts';
import { latestMatchHere, matchNamed } from '../permissions.ts';
import { countIn } from '../../ui/control-id.ts';
import type { Call } from '../interactions/call.ts';
import { logScreen, replayScreen } from '../../ui/pages/history.ts';
import { titleOf } from '../../ui/pages/lobby.ts';
import { recordCard } from '../../ui/pages/status.ts';
import {
  atMatch,
  matching,
  type Command,
  type CommandOption,
  type Control,
  type Suggestion,
} from './command.ts';

export function describeMatch(match: Match): Suggestion {
  const day = new Date(match.updatedAt).toISOString().slice(0, 10);
  return {
    value: match.id,
    name: `${titleOf(match)}, ${day}: ${seated(match)
      .map(({ name }) => name)
      .join(', ')}`,
  };
}

const pastGame: CommandOption = {
  name: 'game',
  summary: 'One of your finished games. The last in this channel by default',
  async suggest({ services, caller }, typed) {
    const matches = await listMatches(services, { open: false, named: caller.userId });
    return matching(matches.filter(({ play }) => play).map(describeMatch), typed);
  },
};

async function pastMatch(call: Call): Promise<Match> {
  const wanted = call.text('game');
  if (wanted === undefined)
    return (await lastGameHere(call.services, call.caller.channelId)) ?? latestMatchHere(call);
  if (!/^[a-z0-9]{9}$/.test(wanted))
    throw new Refusal('Pick `game` from the list, or leave it out for the last game in this channel.');
  return matchNamed(call, wanted);
}

export const historyCommands: readonly Command[] = [
  {
    path: 'log',
    summary: 'Page through the story of this game',
    run: async (call) => logScreen(call.services, await latestMatchHere(call), call.caller.userId),
  },
  {
    path: 'replay',
    summary: 'Step through a finished game with pictures',
    options: [pastGame],
    run: async (call) => replayScreen(call.services, await pastMatch(call)),
  },
  {
    path: 'game export',
    summary: 'Download a finished game, to check that its dice were fair',
    options: [pastGame],
    async run(call) {
      const match = await pastMatch(call);
      const name = `${match.game.id}-${match.id}.json`;
      return {
        content: `Every move and the secret seed, with no names. \`deadletter verify ${name}\` replays it, and prints the hash that the opening post should show.`,
        file: { name, text: await exportOf(call.services, match) },
      };
    },
  },
  {
    path: 'stats',
    summary: "See a player's and this server's record",
    options: [{ name: 'player', summary: 'You by default', kind: 'user' }],
    async run(call) {
      const { services, caller } = call;
      const userId = call.user('player')?.id ?? caller.userId;
      const own = userId === caller.userId;
      const guildId = caller.guildId ?? undefined;
      if (!own && !guildId) throw new Refusal("Ask for another player's record in a server that you share.");
      const player = recordCard(
        own ? 'Your record' : 'Their record in this server',
        await recordsOf(services, own ? { userId } : { userId, guildId }),
        false,
      );
      return {
        cards: guildId
          ? [player, recordCard('This server', await recordsOf(services, { guildId }), true)]
          : [player],
      };
    },
  },
];

export const historyControls = {
  page: atMatch(({ services, caller }, match, [page]) =>
    logScreen(services, match, caller.userId, countIn(page)),
  ),
  replay: atMatch(({ services }, match) => replayScreen(services, match)),
  frame: atMatch(({ services }, match, [frame]) => replayScreen(services, match, countIn(frame))),
} satisfies Record<string, Control>;
