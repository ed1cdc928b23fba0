import { at } from '../../engine/index.ts';
import { optionsOf } from '../../engine/setup.ts';
import { message, Refusal } from '../../language/index.ts';
import type { Scorecard } from '../../matches/index.ts';
import type { Reaction } from '../follower.ts';
import { openGame } from '../threads/open.ts';
import { tending, type Draft } from './change.ts';
import type { League, LeagueTable, TableResult } from './record.ts';
import { sampleLobby } from './terms.ts';
import { homeFor } from './venue.ts';

const KEY = /^league (\w+) /;

/** The league that a match was opened for, if any. */
export function leagueBehind(arranged: string | null | undefined): string | undefined {
  return KEY.exec(arranged ?? '')?.[1];
}

export const tendWhenOver: Reaction = (_, { match, happened }) => {
  const leagueId = leagueBehind(match.arranged);
  return leagueId && (happened.has('finished') || happened.has('ended')) ? [tending(leagueId)] : [];
};

export function unplayed({ entrants }: League, table: LeagueTable): TableResult {
  const seats = table.entrants.map((entrant) => {
    const stayed = at(entrants, entrant).status === 'in';
    return { placing: 1, won: false, left: !stayed, stayed, turns: 0 };
  });
  return { kind: 'unplayed', seats };
}

export function resultFrom({ entrants }: LeagueTable, { decided, score, finishers }: Scorecard): TableResult {
  const seats = finishers.map(({ userId, placing, won, left, stayed, turns }, seat) => {
    // A computer began in the seat of anyone who had left since the round was seated.
    const gone = userId === null && seat < entrants.length;
    return { placing, won, left: left || gone, stayed: stayed && !gone, turns: turns.taken };
  });
  return { kind: decided ? 'decided' : 'ended', score, seats };
}

async function arrange(
  { services, league }: Draft,
  table: LeagueTable,
  number: number,
): Promise<LeagueTable['match']> {
  const { id, guildId, channelId, terms, entrants, rounds } = league;
  const game = services.games.find((known) => known.id === league.game);
  if (!game) return null;
  const people = table.entrants.map((entrant) => {
    const { userId, name, status } = at(entrants, entrant);
    return userId !== null && name !== null && status === 'in' ? { userId, name } : null;
  });
  const computers = Array.from({ length: Math.max(0, terms.table.least - people.length) }, () => null);
  // Seating takes turns in the first seat, so that is where a side of its own goes.
  const sides = optionsOf(sampleLobby(services, game, terms).match.game, terms.variant)
    .filter(({ kind }) => kind === 'seat')
    .map((option) => [option.id, '1'] as const);
  const match = await openGame(
    services,
    guildId,
    {
      key: `league ${id} ${rounds.length} ${number}`,
      game,
      variant: game.variants[0].id,
      options: { ...terms.options, ...Object.fromEntries(sides), hints: 'off', joining: 'invitation' },
      players: [...people, ...computers],
      locked: true,
      start: true,
    },
    {
      parentId: channelId,
      apart: (await homeFor(services, league)) === undefined,
      name: (serial) =>
        message('league-thread', {
          game: game.name,
          round: rounds.length,
          table: number,
          serial: String(serial),
        }),
    },
  );
  return match ? { id: match.id, channelId: match.channelId } : null;
}

/** Says whether it could. Its thread and its match are found by a key, so a second try opens neither again. */
export async function openTable(draft: Draft, table: LeagueTable, number: number): Promise<boolean> {
  const { league, services } = draft;
  if (table.entrants.every((entrant) => at(league.entrants, entrant).status !== 'in')) {
    table.result = unplayed(league, table);
    return true;
  }
  table.match = await arrange(draft, table, number).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    services.log.warn({ league: league.id, reason: error.reason.id }, "A league's game was refused");
    return null;
  });
  return table.match !== null;
}
