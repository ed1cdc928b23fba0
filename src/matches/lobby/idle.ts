import { message } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { people } from '../model/participants.ts';
import { announce } from '../outbox/announcements.ts';
import { afterUptime } from '../reminders/schedule.ts';
import { INACTIVE_AFTER } from '../votes/counting.ts';
import { endEarly } from '../votes/end-early.ts';

const WARN_AFTER = 10 * DAY;
const LAPSE_AFTER_WARNING = 2 * DAY;

function clockOf(match: Match): NonNullable<Match['lobbyClock']> {
  return (match.lobbyClock ??= { active: match.updatedAt, hostActive: match.updatedAt, warned: null });
}

/** Someone has done something in the lobby. A host who is there alone keeps nobody waiting. */
export function noteLobbyActivity({ match, now }: Draft, userId: string): void {
  const byHost = match.participants[match.host]?.userId === userId || people(match).length < 2;
  match.lobbyClock = { active: now, hostActive: byHost ? now : clockOf(match).hostActive, warned: null };
}

function timesOf(draft: Draft): { passOn: number; warn: number; lapse: number } {
  const { match } = draft;
  const { active, hostActive, warned } = clockOf(match);
  return {
    passOn:
      people(match).length > 1 && warned === null ? afterUptime(draft, hostActive, INACTIVE_AFTER) : Infinity,
    warn: warned === null ? active + WARN_AFTER : Infinity,
    lapse: warned === null ? Infinity : afterUptime(draft, warned, LAPSE_AFTER_WARNING),
  };
}

export function lobbyWake(draft: Draft): number {
  return Math.min(...Object.values(timesOf(draft)));
}

/** Passes a silent host's role on, and closes a lobby that nobody uses, after a warning. */
export function tendLobby(draft: Draft): void {
  const { match, now } = draft;
  const { passOn, warn, lapse } = timesOf(draft);
  const clock = clockOf(match);
  if (now >= lapse) endEarly(draft, message('news-lobby-lapsed'));
  const present = people(match);
  const [silent, host] = [
    match.participants[match.host],
    present.find(({ id }) => id > match.host) ?? present[0],
  ];
  if (now >= passOn && silent && host) {
    match.host = host.id;
    clock.hostActive = now;
    draft.jobs.push({ kind: 'lobby' });
    announce(draft, message('news-host-silent', { silent: refer(silent), host: refer(host) }), {
      tell: [silent, host],
    });
  }
  if (now >= warn) {
    clock.warned = now;
    announce(draft, message('news-lobby-idle', { when: { moment: now + LAPSE_AFTER_WARNING } }), {
      tell: 'everyone',
    });
  }
}
