import { sumOf, type Outcome, type Seat } from '../../engine/index.ts';
import { word } from '../../language/index.ts';
import { ratedOf } from '../lobby/rated.ts';
import { isOpen, type Match } from '../model/match.ts';
import { starters } from '../model/participants.ts';
import type { Participant, Turns } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';

/** How one of those who began a game came out of it. */
export interface Finisher {
  /** Null for a computer, and for a person whose data was deleted. */
  readonly userId: string | null;
  readonly name: string;
  /** Their seat's, from 1 for the best. In a game that was ended early, all share the first. */
  readonly placing: number;
  /** Whether their seat won. */
  readonly won: boolean;
  /** They gave up the seat, lost it, or left most of the game to the computer. */
  readonly left: boolean;
  /** The seat was still theirs at the end, whoever moved for it. */
  readonly stayed: boolean;
  /** They played alone against the rest. */
  readonly lone: boolean;
  readonly turns: Turns;
}

/** All that ratings and leagues need to know of a game that is over. None of it is secret. */
export interface Scorecard {
  readonly id: string;
  readonly guildId: string | null;
  readonly game: string;
  /** Played to its end, with a result that counts. */
  readonly decided: boolean;
  readonly rated: boolean;
  /** The same for all games that are as hard and as lopsided as this one. */
  readonly conditions: string;
  readonly score?: number;
  /** In order of play. */
  readonly finishers: readonly Finisher[];
}

export function placingAt({ placings, winners }: Outcome, seat: Seat): number {
  return placings?.[seat] ?? (winners.includes(seat) ? 1 : winners.length + 1);
}

function hasStayed({ presence, keptUntil }: Participant): boolean {
  return presence === 'seated' || (presence === 'away' && keptUntil !== null);
}

function hasLeft({ participants }: Match, starter: Participant): boolean {
  const { kind, place, moves, turns } = starter;
  if (kind === 'computer') return false;
  const keepers = participants.filter((one) => one.place === place && one.kind === 'computer');
  return !hasStayed(starter) || turns.missed > turns.taken || sumOf(keepers, (one) => one.moves) > moves;
}

function conditionsOf(match: Match): string {
  const chosen = match.game.options.flatMap(({ id, kind }) => {
    const value = match.play?.setup.options[id];
    return kind === 'choice' && id !== 'pace' && value !== undefined ? `${id}=${value}` : [];
  });
  return [match.variant, starters(match).length, ...chosen].join(' ');
}

/** Nothing while the match is open, or if it never started. */
export function scorecardOf(match: Match): Scorecard | undefined {
  const { id, guildId, game, play } = match;
  if (isOpen(match) || !play) return undefined;
  const decided = match.status === 'finished' && match.installed && !play.reverted;
  const outcome = decided ? game.outcome(stateOf(match)) : undefined;
  const loneSeat = outcome && game.loneSeat?.(stateOf(match));
  return {
    id,
    guildId,
    game: game.id,
    decided,
    rated: ratedOf(match) === 'yes' && !play.reverted,
    conditions: conditionsOf(match),
    score: outcome?.score,
    finishers: starters(match).map((starter) => ({
      userId: starter.userId,
      name: word(starter.name),
      placing: outcome ? placingAt(outcome, starter.seat) : 1,
      won: outcome?.winners.includes(starter.seat) ?? false,
      left: hasLeft(match, starter),
      stayed: hasStayed(starter),
      lone: starter.seat === loneSeat,
      turns: starter.turns,
    })),
  };
}
