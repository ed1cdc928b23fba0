import { optionsAt, type MatchOption } from '../lobby/options.ts';
import { likelySetup } from '../lobby/start.ts';
import type { Match } from '../model/match.ts';
import { summaryOf, type MatchSummary } from './summary.ts';

export interface LobbyView {
  readonly match: MatchSummary;
  readonly options: readonly MatchOption[];
  /** How often a game with these players and options stands still for someone, if the game can tell. */
  readonly waits?: number;
}

export function lobbyOf(match: Match): LobbyView {
  return {
    match: summaryOf(match),
    options: optionsAt(match),
    waits: match.game.waits?.(likelySetup(match)),
  };
}
