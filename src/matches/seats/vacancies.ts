import { message, Refusal } from '../../language/index.ts';
import { withRoomFor } from '../lobby/limits.ts';
import { change, type Draft } from '../model/change.ts';
import { requireRunning } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { couldSpareSeat, vacantSeats } from '../model/listing.ts';
import { isLive } from '../model/match.ts';
import { people, seatOf } from '../model/participants.ts';
import type { Services } from '../services.ts';
import { hasModerated } from './moderators.ts';
import { handOver, keeperFor, reclaim } from './seats.ts';
import { requireUnbiased, takeOver } from './substitutes.ts';

const MISSES_TO_VACATE = 2;

/** Where the server asks for it. The computer plays, and they can come back until someone else has taken the seat. */
export async function vacateMissedSeats({ follower }: Services, draft: Draft): Promise<void> {
  const { match } = draft;
  const absent = people(match).filter(
    ({ wait, missedRunning }) => wait?.overdue && missedRunning >= MISSES_TO_VACATE,
  );
  if (absent.length === 0 || match.guildId === null || !isLive(match)) return;
  if (!(await follower?.vacatesMissedSeats(match.guildId))) return;
  for (const person of absent) {
    if (!couldSpareSeat(match)) return;
    person.released = true;
    handOver(draft, person, { presence: 'away' }, (who) => message('news-missed-deadlines', who));
  }
}

export function takeVacantSeat(request: MatchRequest): Promise<void> {
  const { services, caller } = request;
  const { userId } = caller;
  if (keeperFor(request.match, userId)) return reclaim(request);
  return withRoomFor(services, userId, (requireRoom) =>
    change(request, (draft) => {
      const { match } = draft;
      requireRunning(match);
      if (seatOf(match, userId)) throw new Refusal(message('substitute-seated', { self: true }));
      const [holder] = vacantSeats(match);
      if (!holder) throw new Refusal(message('seat-not-vacant'));
      // Or whoever was replaced could walk straight back in.
      if (match.participants.some((one) => one.userId === userId)) throw new Refusal(message('seat-had-one'));
      if (hasModerated(match, userId)) throw new Refusal(message('seat-moderated'));
      requireUnbiased(match, userId, holder.seat, true);
      requireRoom();
      takeOver(draft, holder, caller);
    }),
  );
}
