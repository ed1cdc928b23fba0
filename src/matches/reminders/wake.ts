import { DAY } from '../../users/calendar.ts';
import { lobbyWake } from '../lobby/idle.ts';
import { readyCheckWake } from '../lobby/ready-check.ts';
import type { Draft } from '../model/change.ts';
import { isOpen } from '../model/match.ts';
import { people } from '../model/participants.ts';
import { voteWakes } from '../votes/counting.ts';
import { deadlineOf, nextNoticeAt } from './schedule.ts';

/** When the heartbeat must next look at a match, if ever. */
export function nextWake(draft: Draft): number | null {
  const { match, now, profileOf } = draft;
  if (match.private) return now + match.private.keepFor;
  if (!isOpen(match)) return null;
  const times = voteWakes(draft);
  if (match.status === 'lobby') return Math.min(...times, lobbyWake(draft), readyCheckWake(draft));
  // Nobody is reminded of a game that they cannot play, but it may be installed again.
  if (!match.installed) return Math.min(...times, now + DAY);
  for (const { presence, keptUntil } of match.participants)
    if (presence === 'away') times.push(keptUntil ?? Infinity);
  for (const { userId, wait } of match.pause || match.play?.playedOut ? [] : people(match)) {
    const profile = profileOf(userId);
    if (wait)
      times.push(nextNoticeAt(wait, profile, now) ?? Infinity, deadlineOf(draft, wait, profile) ?? Infinity);
  }
  const first = Math.min(...times);
  return first === Infinity ? null : first;
}
