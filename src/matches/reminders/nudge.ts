import { message, Refusal, word } from '../../language/index.ts';
import { HOUR } from '../../users/calendar.ts';
import { change } from '../model/change.ts';
import { requireLive } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { refer } from '../model/names.ts';
import { people, requireSeat, seatOf } from '../model/participants.ts';
import { noteAct } from '../seats/moderators.ts';
import { remind } from './turn-notices.ts';

const NUDGE_GAP = 4 * HOUR;

/** Returns the names of those who were nudged. */
export function nudge(request: MatchRequest): Promise<string[]> {
  return change(request, (draft) => {
    const { match, now } = draft;
    const { caller } = request;
    const sender = caller.manager ? seatOf(match, caller.userId) : requireSeat(match, caller.userId);
    requireLive(match);
    const late = people(match).filter((person) => person.wait && person !== sender);
    if (late.length === 0) throw new Refusal(message('nobody-to-nudge', { awaited: Boolean(sender?.wait) }));
    if (match.nudgedAt !== null && now < match.nudgedAt + NUDGE_GAP)
      throw new Refusal(message('nudge-too-soon', { when: { moment: match.nudgedAt + NUDGE_GAP } }));
    match.nudgedAt = now;
    if (!sender) noteAct(draft, caller, 'nudge');
    const more = [
      sender ? message('news-nudge', { sender: refer(sender) }) : message('news-moderator-nudge'),
    ];
    remind(
      draft,
      late.map((person) => ({ person, more })),
    );
    return late.map(({ name }) => word(name));
  });
}
