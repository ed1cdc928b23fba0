import type { Caller, Listing } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import type { Visitor } from '../sight.ts';
import { changeBan, type Subject } from './bans.ts';
import { gamesPage, listingFor, moderated, type GamesPage, type ModeratedMatch } from './games.ts';
import { logPage, type LogPage } from './log.ts';

/** How moderators keep order. Each of these first checks that its caller is one. */
export interface Moderation {
  games(visitor: Visitor, page: number): Promise<GamesPage>;
  listing(visitor: Visitor, matchId: string): Promise<Listing>;
  match(visitor: Visitor, matchId: string, toEnd?: boolean): Promise<ModeratedMatch>;
  changeBan(caller: Caller, subject: Subject, banned: boolean): Promise<boolean>;
  log(visitor: Visitor, page: number): Promise<LogPage>;
}

export function moderationIn(services: Services): Moderation {
  return {
    games: (visitor, page) => gamesPage(services, visitor, page),
    listing: (visitor, matchId) => listingFor(services, visitor, matchId),
    match: (visitor, matchId, toEnd = false) => moderated(services, visitor, matchId, toEnd),
    changeBan: (caller, subject, banned) => changeBan(services, caller, subject, banned),
    log: (visitor, page) => logPage(services, visitor, page),
  };
}
