import { at } from '../../engine/index.ts';
import { Refusal, type Text } from '../../language/index.ts';
import type { LobbyView } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import { field, isLastRound, isPlayed, type Entrant, type League, type Round } from './record.ts';
import { standingsOf, winnersAmong, type Standing } from './standings.ts';
import { sampleLobby } from './terms.ts';

export type Named = Pick<Entrant, 'userId' | 'name'>;

export interface TableView {
  /** Null until its game has been opened. */
  readonly channelId: string | null;
  readonly players: readonly Named[];
  readonly over: boolean;
}

export interface RoundView {
  readonly number: number;
  readonly closesAt: number;
  /** Every game of it is over. */
  readonly played: boolean;
  readonly tables: readonly TableView[];
  readonly dropped: readonly Named[];
}

/** What anyone in its server may know about a league. */
export interface LeagueView extends Readonly<
  Pick<League, 'id' | 'guildId' | 'startsAt' | 'roundCount' | 'roundLength' | 'over'>
> {
  readonly game: { readonly id: string; readonly name: Text };
  /** Missing if its game or its pack is no longer installed. */
  readonly lobby?: LobbyView;
  readonly tableSize: number;
  readonly cooperative: boolean;
  /** Whether there is still a round to sign up for. */
  readonly joinable: boolean;
  readonly players: readonly Named[];
  /** The latest. Missing during sign-up, and in a league that was called off. */
  readonly round?: RoundView;
  readonly standings: readonly Standing[];
  /** Empty until it is over. */
  readonly winners: readonly Standing[];
}

function lobbyOf(services: Services, { game: id, terms }: League): LobbyView | undefined {
  const game = services.games.find((known) => known.id === id);
  try {
    return game && sampleLobby(services, game, terms);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function roundView({ entrants }: League, round: Round, number: number): RoundView {
  return {
    number,
    closesAt: round.closesAt,
    played: isPlayed(round),
    tables: round.tables.map((table) => ({
      channelId: table.match?.channelId ?? null,
      players: table.entrants.map((entrant) => at(entrants, entrant)),
      over: table.result !== null,
    })),
    dropped: round.dropped.map((entrant) => at(entrants, entrant)),
  };
}

/** As it stood after `through` rounds, for a post that is sent once the next has begun. */
export function viewOf(services: Services, league: League, through = league.rounds.length): LeagueView {
  const { id, guildId, startsAt, roundCount, roundLength, terms, rounds } = league;
  const [round, over] = [rounds[through - 1], league.over && through >= rounds.length];
  const standings = standingsOf(league, through);
  return {
    id,
    guildId,
    startsAt,
    roundCount,
    roundLength,
    over,
    game: {
      id: league.game,
      name: services.games.find((known) => known.id === league.game)?.name ?? league.game,
    },
    lobby: lobbyOf(services, league),
    tableSize: terms.table.size,
    cooperative: terms.cooperative,
    joinable: !league.over && !isLastRound(league),
    players: field(league).map((entrant) => at(league.entrants, entrant)),
    round: round && roundView(league, round, through),
    standings,
    winners: over ? winnersAmong(standings) : [],
  };
}
