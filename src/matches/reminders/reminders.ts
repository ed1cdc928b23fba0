import { listOf } from '../../engine/index.ts';
import { setWake, matchesDue } from '../../store/matches.ts';
import { callTime, deadlineOf, MAX_REMINDERS } from './alarms.ts';
import { HOUR } from '../../users/calendar.ts';
import { change, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { nameOf, token } from '../model/names.ts';
import { remind, waitingFor } from './turn-alerts.ts';
import { people, requireSeat } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { requirePlaying } from '../model/guards.ts';

const NUDGE_GAP = 4 * HOUR;
const MATCHES_PER_ROUND = 50;

/** Discord shows this as "in 3 hours" or "2 days ago". */
export function relativeTime(moment: number): string {
  return `<t:${Math.floor(moment / 1000)}:R>`;
}

async function ring(services: Services, draft: Draft): Promise<void> {
  const { match, now } = draft;
  if (match.status !== 'running' || match.pause) return;
  for (const person of people(match)) {
    const { wait } = person;
    if (!wait) continue;
    const profile = draft.profileOf(person.userId);
    const deadline = await deadlineOf(services, match, wait, profile);
    if (deadline !== undefined && deadline <= now) {
      wait.overdue = true;
      draft.jobs.push({ kind: 'autopilot' });
    } else if ((callTime(wait, profile, now) ?? Infinity) <= now) {
      const lines = [waitingFor(draft, person)];
      if (deadline !== undefined) lines.push(`The computer plays this turn ${relativeTime(deadline)}.`);
      if (wait.notice !== 'held') {
        wait.reminders += 1;
        if (match.guildId !== null) draft.jobs.push({ kind: 'roll-call', participant: person.id });
        if (wait.reminders === MAX_REMINDERS) lines.push('This is the last reminder. The game will keep.');
      }
      remind(draft, person, lines.join(' '));
    }
  }
}

/** Sends the notices and reminders that are due, and hands overdue turns to the computer. */
export async function ringAlarms(services: Services): Promise<void> {
  for (const id of await matchesDue(services.db, services.now(), MATCHES_PER_ROUND)) {
    try {
      await change(services, id, (draft) => ring(services, draft));
    } catch (error) {
      services.log.error({ err: error, match: id }, 'An alarm failed, and will ring again in an hour');
      await setWake(services.db, [id], services.now() + HOUR);
    }
  }
}

/** Returns what to tell the caller. */
export function nudge(services: Services, matchId: string, caller: Caller): Promise<string> {
  return change(services, matchId, (draft) => {
    const { match, now } = draft;
    const sender = requireSeat(match, caller.userId);
    requirePlaying(match);
    const late = people(match).filter((person) => person.wait && person !== sender);
    if (late.length === 0)
      throw new Refusal(
        `There is nobody to nudge.${sender.wait ? ' The game is waiting for you: use `/play`.' : ''}`,
      );
    if (match.nudgedAt !== null && now < match.nudgedAt + NUDGE_GAP) {
      throw new Refusal(
        `A game gets one nudge in four hours. The next can go ${relativeTime(match.nudgedAt + NUDGE_GAP)}.`,
      );
    }
    match.nudgedAt = now;
    for (const person of late)
      remind(draft, person, `A nudge from ${token(sender)}: ${waitingFor(draft, person)}`);
    return `Nudged ${listOf(late.map(nameOf))}. It reaches them as their settings allow, and never in quiet hours.`;
  });
}
