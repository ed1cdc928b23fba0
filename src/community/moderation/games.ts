import { message, Refusal } from '../../language/index.ts';
import { DAY, type Listing, type MatchHandle } from '../../matches/index.ts';
import { activitySince, type Activity } from '../../store/activity.ts';
import { stalledIn } from '../../store/listings.ts';
import type { Services } from '../services.ts';
import { requireModerator } from '../settings/rights.ts';
import { isShownTo, type Visitor } from '../sight.ts';

export const GAMES_PER_PAGE = 4;
const FIGURE_DAYS = 30;

export interface GamesPage {
  readonly page: number;
  /** The number of its first game in the whole list. */
  readonly first: number;
  readonly more: boolean;
  /** Of a game in a channel that the reader cannot see, only how long it has waited. */
  readonly games: readonly (Listing | Pick<Listing, 'waitingSince'>)[];
  readonly days: number;
  readonly activity: Activity;
}

/** All that a moderator can do to a match from their list. None of it gives a view of the game. */
export type ModeratedMatch = Pick<
  MatchHandle,
  'summary' | 'nudge' | 'propose' | 'proposeReplacing' | 'removePerson'
>;

export async function gamesPage(services: Services, visitor: Visitor, wanted: number): Promise<GamesPage> {
  const { db, matches, now } = services;
  const guildId = await requireModerator(services, visitor.caller);
  const firstDay = new Date(now() - (FIGURE_DAYS - 1) * DAY).toISOString().slice(0, 10);
  const activity = await activitySince(db, guildId, firstDay);
  const page = Math.max(0, Math.min(wanted, Math.ceil(activity.open / GAMES_PER_PAGE) - 1));
  const skip = page * GAMES_PER_PAGE;
  const listings = await matches.listings(
    (await stalledIn(db, guildId, { skip, take: GAMES_PER_PAGE })).map(({ id }) => id),
  );
  const games = await Promise.all(
    listings.map(async (one) =>
      (await isShownTo(visitor, one.match)) ? one : { waitingSince: one.waitingSince },
    ),
  );
  return {
    page,
    first: skip + 1,
    more: skip + GAMES_PER_PAGE < activity.open,
    games,
    days: FIGURE_DAYS,
    activity,
  };
}

export async function listingFor(services: Services, visitor: Visitor, id: string): Promise<Listing> {
  const guildId = await requireModerator(services, visitor.caller);
  const [listing] = await services.matches.listings([id]);
  if (listing?.match.guildId === guildId && (await isShownTo(visitor, listing.match))) return listing;
  throw new Refusal(message('oversee-gone'));
}

/** With `toEnd`, it gives even a match that is too damaged for anything else. */
export async function moderated(
  services: Services,
  visitor: Visitor,
  id: string,
  toEnd: boolean,
): Promise<ModeratedMatch> {
  await listingFor(services, visitor, id);
  return services.matches.inServer({ ...visitor.caller, manager: true }, id, toEnd);
}
