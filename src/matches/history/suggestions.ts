import { suggestionFor, type Suggestion } from '../../engine/suggestion.ts';
import { isLockedForRating, type Match } from '../model/match.ts';
import { people, starters } from '../model/participants.ts';

/** Nothing for a rated table, whose rematch keeps its options. */
export function suggestionAfter(match: Match): Suggestion | undefined {
  const { game, play } = match;
  const winners = play?.winners;
  if (!winners || isLockedForRating(match)) return undefined;
  return suggestionFor(game, {
    variant: play.setup.variant,
    options: play.setup.options,
    players: starters(match).length,
    won: people(match).some(({ seat }) => winners.includes(seat)),
  });
}
