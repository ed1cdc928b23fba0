import { optionsOf } from '../../engine/setup.ts';
import type { Text } from '../../language/index.ts';
import { findMatches } from '../../store/matches.ts';
import { salvage } from '../damage/salvage.ts';
import { ratedOf } from '../lobby/rated.ts';
import { waitingSince } from '../model/listing.ts';
import type { Match } from '../model/match.ts';
import type { Services } from '../services.ts';
import { summaryOf, type MatchSummary } from './summary.ts';

/** An open match, as a line in a list of its server's games. */
export interface Listing {
  readonly match: MatchSummary;
  readonly waitingSince: number;
  readonly pace?: Text;
  readonly deadline: number | null;
  readonly rated: boolean;
}

function paceOf({ game, variant, options }: Match): Text | undefined {
  const option = optionsOf(game, variant).find(({ id }) => id === 'pace');
  if (option?.kind !== 'choice') return undefined;
  return (option.choices.find(({ id }) => id === options.pace) ?? option.choices[0])?.name;
}

function listingOf(match: Match): Listing {
  return {
    match: summaryOf(match),
    waitingSince: waitingSince(match, match.updatedAt),
    pace: paceOf(match),
    deadline: match.deadline,
    rated: ratedOf(match) === 'yes' || ratedOf(match) === 'alone',
  };
}

/** In the order asked for. A damaged match is given too, so that it can be ended. */
export async function listingsOf(services: Services, ids: string[]): Promise<Listing[]> {
  const rows = ids.length > 0 ? await findMatches(services.db, { ids }) : [];
  const listings: Listing[] = [];
  for (const row of rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
    if (row.openIn !== null) listings.push(listingOf(await salvage(services, row)));
  return listings;
}
