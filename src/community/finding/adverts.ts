import { message, Refusal } from '../../language/index.ts';
import type { Listing, MatchSummary } from '../../matches/index.ts';
import { advertsIn } from '../../store/listings.ts';
import type { Services } from '../services.ts';
import { isSetUp, settingsOf } from '../settings/record.ts';
import { requireServer } from '../settings/rights.ts';
import type { Visitor } from '../sight.ts';

export const ADVERTS_PER_PAGE = 4;

/** Each may cost a request to Discord, so a page gives up after passing this many that are hidden. */
const MOST_SCANNED = 40;

export interface AdvertPage {
  readonly listings: readonly Listing[];
  /** Where the next page starts, if there is one. */
  readonly next?: number;
}

export interface AdvertQuery {
  readonly from: number;
  readonly game?: string;
}

/** Among friends, a seat changes hands only when one of them offers it. */
export async function offersSeats(services: Services, guildId: string): Promise<boolean> {
  return isSetUp(await settingsOf(services, guildId));
}

/** Those in channels that pass `shown`. Nothing on the page tells of the others. */
export async function advertPage(
  services: Services,
  guildId: string,
  { from, game }: AdvertQuery,
  shown: (channelId: string) => Promise<boolean>,
): Promise<AdvertPage> {
  const { db, matches } = services;
  const seats = await offersSeats(services, guildId);
  const found: { id: string; at: number }[] = [];
  let [skip, more] = [from, true];
  // One more than a page, to know whether there is another.
  while (more && found.length <= ADVERTS_PER_PAGE && skip < from + MOST_SCANNED) {
    const rows = await advertsIn(db, { guildId, game, seats }, { skip, take: ADVERTS_PER_PAGE + 1 });
    const passed = await Promise.all(rows.map(({ channelId }) => shown(channelId)));
    found.push(
      ...rows.map(({ id }, index) => ({ id, at: skip + index })).filter((_, index) => passed[index]),
    );
    [skip, more] = [skip + rows.length, rows.length > ADVERTS_PER_PAGE];
  }
  const listings = await matches.listings(found.slice(0, ADVERTS_PER_PAGE).map(({ id }) => id));
  return {
    listings: listings.filter(({ match }) => match.advert !== null),
    next: found[ADVERTS_PER_PAGE]?.at ?? (more ? skip : undefined),
  };
}

export function advertsFor(
  services: Services,
  { caller, sees }: Visitor,
  query: AdvertQuery,
): Promise<AdvertPage> {
  return advertPage(services, requireServer(caller), query, async (id) => (await sees(id)) === 'seen');
}

/** Seats the caller in a lobby or a vacant seat, from wherever they are. */
export async function enter(
  services: Services,
  { caller, sees }: Visitor,
  id: string,
): Promise<MatchSummary> {
  const match = await services.matches.inServer(caller, id);
  const { status, channelId } = match.summary;
  const open =
    status === 'lobby' || (status === 'running' && (await offersSeats(services, requireServer(caller))));
  if (!open || (await sees(channelId)) !== 'seen') throw new Refusal(message('advert-gone'));
  await (status === 'lobby' ? match.join() : match.takeVacantSeat());
  return match.summary;
}
