import type { Caller, MatchSummary } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import type { Visitor } from '../sight.ts';
import { advertsFor, enter, offersSeats, type AdvertPage, type AdvertQuery } from './adverts.ts';
import {
  joinQueue,
  leaveAllQueues,
  leaveQueue,
  placeOf,
  wishOf,
  type Chosen,
  type Queued,
  type WishView,
} from './queue.ts';

/** How a member finds a game. */
export interface Finding {
  adverts(visitor: Visitor, query: AdvertQuery): Promise<AdvertPage>;
  enter(visitor: Visitor, matchId: string): Promise<MatchSummary>;
  offersSeats(guildId: string): Promise<boolean>;
  wish(caller: Caller, chosen: Chosen): Promise<WishView>;
  place(caller: Caller): Promise<Queued | undefined>;
  joinQueue(visitor: Visitor, chosen: Chosen): Promise<Queued>;
  leaveQueue(caller: Caller): Promise<void>;
  /** Takes a user out of every server's queue. */
  forget(userId: string): Promise<void>;
}

export function findingIn(services: Services): Finding {
  return {
    adverts: (visitor, query) => advertsFor(services, visitor, query),
    enter: (visitor, matchId) => enter(services, visitor, matchId),
    offersSeats: (guildId) => offersSeats(services, guildId),
    wish: (caller, chosen) => wishOf(services, caller, chosen),
    place: (caller) => placeOf(services, caller),
    joinQueue: (visitor, chosen) => joinQueue(services, visitor, chosen),
    leaveQueue: (caller) => leaveQueue(services, caller),
    forget: (userId) => leaveAllQueues(services, userId),
  };
}
