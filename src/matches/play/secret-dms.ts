import { privateEvents, type Step } from '../../engine/play.ts';
import { seatsOf } from '../../engine/seat.ts';
import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { people } from '../model/participants.ts';

/** A game played in a DM sends no secrets of its own: its panel is already there. */
export function seatsOwedSecrets(match: Match, step: Step<unknown, unknown>): number[] {
  const { game } = match;
  if (match.guildId === null) return [];
  return seatsOf(playOf(match).setup.seats).filter((seat) => {
    const events = privateEvents(seat, step.events);
    if (events.length === 0 || !people(match).some((person) => person.seat === seat)) return false;
    return game.callsForDm(game.view(step.state, seat), events);
  });
}
