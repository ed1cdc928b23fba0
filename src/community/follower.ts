import type { Game } from '../engine/index.ts';
import type { Caller, Consequences, Follower, MatchChange } from '../matches/index.ts';
import { scoring } from './daily/attempts.ts';
import { consequencesOf, type Effect } from './effects.ts';
import { keepBoardTrue } from './finding/board.ts';
import { keepBannedOut, requireNotBanned } from './moderation/bans.ts';
import { pingForLobbies } from './posts/pings.ts';
import { announceResults } from './posts/results.ts';
import { rewindAlarms } from './rewind.ts';
import { runTask } from './run-task.ts';
import type { Services } from './services.ts';
import { keepPacksAllowed, lobbyDefaults, requireAllowed, requireLobbyToSpare } from './settings/lobbies.ts';
import { settingsOf, type ServerSettings } from './settings/record.ts';
import { tendThreads } from './threads/upkeep.ts';
import { tendWhenOver } from './leagues/tables.ts';
import { scoreWhenOver } from './ratings/scoring.ts';

/** What a change to a match brings about in its server. It throws a Refusal to stop the change. */
export type Reaction = (
  services: Services,
  change: MatchChange,
  settings: ServerSettings,
) => readonly Effect[] | Promise<readonly Effect[]>;

const REACTIONS: readonly Reaction[] = [
  keepPacksAllowed,
  tendThreads,
  announceResults,
  pingForLobbies,
  keepBannedOut,
  keepBoardTrue,
  scoreWhenOver,
  tendWhenOver,
];

async function admitLobby(
  services: Services,
  { guildId, userId }: Caller,
  game: Game,
): Promise<Record<string, string>> {
  if (guildId === null) return {};
  await requireNotBanned(services.db, guildId, userId);
  const settings = await settingsOf(services, guildId);
  requireAllowed(settings, game);
  await requireLobbyToSpare(services, settings, { guildId, userId });
  return lobbyDefaults(services, settings, game);
}

async function follow(services: Services, change: MatchChange): Promise<Consequences | undefined> {
  const settings = await settingsOf(services, change.guildId);
  const effects: Effect[] = [];
  for (const react of REACTIONS) effects.push(...(await react(services, change, settings)));
  return effects.length > 0 ? consequencesOf(services, change.guildId, effects) : undefined;
}

export function followerOf(services: () => Services): Follower {
  return {
    admitLobby: (caller, game) => admitLobby(services(), caller, game),
    follow: (change) => follow(services(), change),
    finishedAlone: (result) => scoring(services(), result),
    vacatesMissedSeats: async (guildId) => (await settingsOf(services(), guildId)).vacateMissedSeats,
    run: (task) => runTask(services(), task),
    clockWentBack: () => rewindAlarms(services()),
  };
}
