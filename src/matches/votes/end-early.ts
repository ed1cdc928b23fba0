import { message, type Message } from '../../language/index.ts';
import type { Draft } from '../model/change.ts';
import { announce, type Actor } from '../outbox/announcements.ts';
import { channelLane } from '../outbox/jobs.ts';

/** Closes a lobby, or stops a game short with no winner. It never reads the game's state. */
export function endEarly(draft: Draft, why: Message, by?: Actor): void {
  const { match } = draft;
  const lobby = match.status === 'lobby';
  const lane = channelLane(match.channelId);
  if (match.pause?.cause === 'channel') draft.reroute = { from: lane, to: lane };
  for (const participant of match.participants) Object.assign(participant, { wait: null, keptUntil: null });
  Object.assign(match, { status: 'ended', pause: null, invitations: [], barred: [] });
  match.admission.guests = [];
  const tell = match.participants.filter(({ presence, userId }) => presence !== 'gone' && userId !== null);
  if (lobby) draft.jobs.push({ kind: 'lobby' });
  if (lobby && tell.every((one) => one === by?.participant)) return;
  if (lobby) announce(draft, why, { by, tell });
  else
    announce(draft, message('news-ended', { game: match.game.name, why }), {
      by,
      tell,
      button: match.salvaged ? undefined : { kind: 'rematch' },
    });
}
