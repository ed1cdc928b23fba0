import { at, seatsOf, type Seat } from '../../engine/index.ts';
import { offeredMoves, type OfferedMove } from '../../engine/moves.ts';
import type { Choice } from '../../engine/review/choices.ts';
import type { DatedGamble, Review } from '../../engine/review/review.ts';
import { message, Refusal } from '../../language/index.ts';
import { playOf } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { seatNames } from '../model/names.ts';
import { viewOf, type GameView } from '../views/board.ts';
import { summaryOf, type MatchSummary, type PlayerSummary } from '../views/summary.ts';
import { reviewFor } from './making.ts';

export interface SeatLuck {
  readonly seat: Seat;
  /** All who had the seat, together or in turn. A computer is named only where no person was. */
  readonly holders: readonly PlayerSummary[];
  readonly gambles: readonly DatedGamble[];
}

/** A review that is turned to one player. */
export interface ReviewView {
  readonly match: MatchSummary;
  readonly rounds: Review['rounds'];
  readonly seats: readonly SeatLuck[];
  readonly player: PlayerSummary;
  /** Whether that player is the reader. */
  readonly own: boolean;
  /** That player's. `id` tells each from all others in the review. */
  readonly choices: readonly { readonly id: number; readonly round: number }[];
}

/** A position as its player saw it, with their move and the computer's. */
export interface ChoiceView extends GameView {
  readonly review: ReviewView;
  readonly id: number;
  readonly moves: readonly OfferedMove[];
  readonly played: string;
  readonly better: string;
}

function reviewViewOf({ match, caller }: MatchRequest, review: Review, wanted?: number): ReviewView {
  const summary = summaryOf(match);
  const seats = seatsOf(playOf(match).setup.seats).map((seat) => {
    const all = summary.participants.filter((one) => one.seat === seat);
    const people = all.filter(({ kind }) => kind === 'person');
    const gambles = review.gambles.filter((gamble) => gamble.seat === seat);
    return { seat, holders: people.length > 0 ? people : all, gambles };
  });
  const players = seats.flatMap(({ holders }) => holders);
  const player =
    players.find(({ id }) => id === wanted) ??
    players.findLast(({ userId }) => userId === caller.userId) ??
    players.find(({ kind }) => kind === 'person') ??
    at(players, 0);
  const choices = review.choices.flatMap(({ by, round }, id) => (by === player.id ? [{ id, round }] : []));
  return {
    match: summary,
    rounds: review.rounds,
    seats,
    player,
    own: player.userId === caller.userId,
    choices,
  };
}

/** Turned to this participant, or else to the caller, or else to the first person. */
export async function reviewView(request: MatchRequest, participant?: number): Promise<ReviewView> {
  return reviewViewOf(request, await reviewFor(request.services, request.match), participant);
}

export function choiceIn({ choices }: Review, id: number): Choice {
  const choice = choices[id];
  if (!choice) throw new Refusal(message('unknown-button'));
  return choice;
}

export async function choiceView(request: MatchRequest, id: number): Promise<ChoiceView> {
  const { services, match } = request;
  const review = await reviewFor(services, match);
  const { by, seat, state, played, better } = choiceIn(review, id);
  const seen = viewOf(match, seat, state);
  const names = seatNames(match, by);
  const chooser = summaryOf(match).participants[by]?.name;
  return {
    ...seen,
    names: seen.names.map((name, other) => (other === seat ? (chooser ?? name) : name)),
    review: reviewViewOf(request, review, by),
    id,
    moves: offeredMoves(match.game, state, seat, names),
    played,
    better,
  };
}
