import { message, Refusal, sentences, word } from '../../language/index.ts';
import { findMatches, matchesDue, setWake } from '../../store/matches.ts';
import { HOUR } from '../../users/calendar.ts';
import { change, type Draft } from '../model/change.ts';
import { requireLive } from '../model/guards.ts';
import { load, type MatchRequest } from '../model/load.ts';
import { isLive } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { people, requireSeat } from '../model/participants.ts';
import type { Services } from '../services.ts';
import { callTime, deadlineOf, MAX_REMINDERS } from './alarms.ts';
import { remind, waitingFor } from './turn-notices.ts';

const NUDGE_GAP = 4 * HOUR;
const MATCHES_PER_ROUND = 50;

async function ring(services: Services, draft: Draft): Promise<void> {
  const { match, now } = draft;
  if (!isLive(match) || !match.installed) return;
  for (const person of people(match)) {
    const { wait } = person;
    if (!wait) continue;
    const profile = draft.profileOf(person.userId);
    const deadline = await deadlineOf(services, match, wait, profile);
    if (deadline !== undefined && deadline <= now) {
      wait.overdue = true;
      draft.jobs.push({ kind: 'autopilot' });
    } else if ((callTime(wait, profile, now) ?? Infinity) <= now) {
      const again = wait.notice !== 'held';
      if (again) wait.reminders += 1;
      if (again && match.guildId !== null) draft.jobs.push({ kind: 'member-check', participant: person.id });
      const news = sentences(
        waitingFor(match, person),
        deadline !== undefined && message('news-deadline', { when: { moment: deadline } }),
        again && wait.reminders === MAX_REMINDERS && message('news-last-reminder'),
      );
      remind(draft, person, news);
    }
  }
}

/** Sends the notices and reminders that are due, and hands overdue turns to the computer. */
export async function ringAlarms(services: Services): Promise<void> {
  for (const id of await matchesDue(services.db, services.now(), MATCHES_PER_ROUND)) {
    try {
      await change(await load(services, id), (draft) => ring(services, draft));
    } catch (error) {
      services.log.error({ err: error, match: id }, 'An alarm failed, and will ring again in an hour');
      await setWake(services.db, [id], services.now() + HOUR);
    }
  }
}

/** After a user's settings change, since their matches set their alarms by the old ones. */
export async function resetAlarms({ db, now }: Services, userId: string): Promise<void> {
  const ids = (await findMatches(db, { open: true, seated: userId })).map(({ id }) => id);
  await setWake(db, ids, now());
}

/** Returns the names of those who were nudged. */
export function nudge(request: MatchRequest): Promise<string[]> {
  return change(request, (draft) => {
    const { match, now } = draft;
    const sender = requireSeat(match, request.caller.userId);
    requireLive(match);
    const late = people(match).filter((person) => person.wait && person !== sender);
    if (late.length === 0) throw new Refusal(message('nobody-to-nudge', { awaited: sender.wait !== null }));
    if (match.nudgedAt !== null && now < match.nudgedAt + NUDGE_GAP)
      throw new Refusal(message('nudge-too-soon', { when: { moment: match.nudgedAt + NUDGE_GAP } }));
    match.nudgedAt = now;
    for (const person of late)
      remind(
        draft,
        person,
        message('news-nudge', { sender: refer(sender), waiting: waitingFor(match, person) }),
      );
    return late.map(({ name }) => word(name));
  });
}
