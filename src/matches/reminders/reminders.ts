import { message, type Message } from '../../language/index.ts';
import { Unreachable } from '../../store/faults.ts';
import { findMatches, matchesDue, setWake } from '../../store/matches.ts';
import { HOUR } from '../../users/calendar.ts';
import { profilesOf } from '../../users/profiles.ts';
import { change, type Draft } from '../model/change.ts';
import { load, type Loaded } from '../model/load.ts';
import { isLive } from '../model/match.ts';
import { people, type Person } from '../model/participants.ts';
import type { Awaiting } from '../model/record.ts';
import type { Services } from '../services.ts';
import { nextNoticeAt, deadlineOf, MAX_REMINDERS, type Timed } from './schedule.ts';
import { remind, type Reminder } from './turn-notices.ts';
import { tendLobby } from '../lobby/idle.ts';
import { endAbsences } from '../seats/absences.ts';
import { discard } from '../private/discard.ts';
import { tendReadyCheck } from '../lobby/ready-check.ts';
import { vacateMissedSeats } from '../seats/vacancies.ts';

const MATCHES_PER_ROUND = 50;

/** Someone whose reminder or deadline has come. */
interface Due {
  readonly matchId: string;
  readonly person: Person;
  readonly wait: Awaiting;
  readonly deadline?: number;
  readonly overdue: boolean;
}

/** One round of alarms. Someone who is due in several matches is called once, from the first. */
interface Round {
  readonly due: Due[];
  readonly called: Set<string>;
}

function dueIn(timed: Timed & Pick<Draft, 'now' | 'profileOf'>): Due[] {
  const { match, now, profileOf } = timed;
  const due: Due[] = [];
  for (const person of isLive(match) && match.installed && !match.play?.playedOut ? people(match) : []) {
    const { wait } = person;
    if (!wait) continue;
    const profile = profileOf(person.userId);
    const deadline = deadlineOf(timed, wait, profile);
    const overdue = (deadline ?? Infinity) <= now;
    if (overdue || (nextNoticeAt(wait, profile, now) ?? Infinity) <= now)
      due.push({ matchId: match.id, person, wait, deadline, overdue });
  }
  return due;
}

/** It names no other game, since the channel may be in another server. */
function otherGames({ matchId, person }: Due, round: Round): Message[] {
  const others = round.due.filter(
    (one) => one.person.userId === person.userId && one.matchId !== matchId && !one.overdue,
  );
  const deadlines = others.flatMap(({ deadline }) => deadline ?? []);
  return [
    ...(others.length > 0 ? [message('news-other-games', { count: others.length })] : []),
    ...(deadlines.length > 0
      ? [message('news-other-deadline', { when: { moment: Math.min(...deadlines) } })]
      : []),
  ];
}

/** Returns the users whom it called. */
async function queueDueReminders(services: Services, draft: Draft, round: Round): Promise<string[]> {
  const { match, now, jobs } = draft;
  if (match.installed) tendReadyCheck(services, draft);
  if (match.status === 'lobby') tendLobby(draft);
  if (match.status === 'running' && match.installed) endAbsences(draft);
  const reminders: Reminder[] = [];
  for (const due of dueIn(draft)) {
    const { person, wait, deadline, overdue } = due;
    if (overdue) {
      wait.overdue = true;
      person.turns.missed += 1;
      person.missedRunning += 1;
      jobs.push({ kind: 'autopilot' });
      continue;
    }
    const again = wait.notice !== 'held';
    if (again) wait.reminders += 1;
    if (again && match.guildId !== null) jobs.push({ kind: 'member-check', participant: person.id });
    const more = [
      ...(deadline === undefined ? [] : [message('news-deadline', { when: { moment: deadline } })]),
      ...(again && wait.reminders === MAX_REMINDERS ? [message('news-last-reminder')] : []),
      ...otherGames(due, round),
    ];
    if (round.called.has(person.userId)) Object.assign(wait, { notice: 'given', lastCall: now });
    else reminders.push({ person, more });
  }
  remind(draft, reminders);
  await vacateMissedSeats(services, draft);
  return reminders.map(({ person }) => person.userId);
}

/** Sends the notices and reminders that are due, and hands overdue turns to the computer. */
export async function sendDueReminders(services: Services): Promise<void> {
  const { db, shards, log, now, uptime } = services;
  const guarded = (id: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error: unknown) => {
      if (error instanceof Unreachable) throw error;
      log.error({ err: error, table: id }, 'An alarm failed, and will ring again in an hour');
      return setWake(db, [id], now() + HOUR);
    });
  const round: Round = { due: [], called: new Set() };
  const waking: Loaded[] = [];
  for (const { id, owner } of await matchesDue(db, shards, now(), MATCHES_PER_ROUND)) {
    await guarded(id, async () => {
      // A private match has one alarm, which rings when it has been kept long enough.
      if (owner !== null) return discard(services, id);
      const loaded = await load(services, id);
      const profileOf = await profilesOf(
        db,
        people(loaded.match).map(({ userId }) => userId),
      );
      round.due.push(
        ...dueIn({
          match: loaded.match,
          now: now(),
          outages: await uptime.outages(loaded.match.guildId),
          profileOf,
        }),
      );
      waking.push(loaded);
    });
  }
  for (const loaded of waking) {
    await guarded(loaded.match.id, async () => {
      for (const userId of await change(loaded, (draft) => queueDueReminders(services, draft, round)))
        round.called.add(userId);
    });
  }
}

/** After a user's settings change, since their matches set their alarms by the old ones. */
export async function reschedule({ db, now }: Services, userId: string): Promise<void> {
  const ids = (await findMatches(db, { open: true, named: userId })).map(({ id }) => id);
  await setWake(db, ids, now());
}
