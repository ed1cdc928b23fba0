import { listOf } from '../engine/index.ts';
import { setWake, tablesDue } from '../store/tables.ts';
import { callTime, deadlineOf, MAX_REMINDERS } from './alarms.ts';
import { HOUR } from './calendar.ts';
import { change, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { nameOf, token } from './names.ts';
import { remind, waitingFor } from './notices.ts';
import { people, requireSeat } from './participants.ts';
import { Refusal } from './refusal.ts';
import { requirePlaying } from './stage.ts';

const NUDGE_GAP = 4 * HOUR;
const TABLES_PER_ROUND = 50;

/** Discord shows this as "in 3 hours" or "2 days ago". */
export function relativeTime(moment: number): string {
  return `<t:${Math.floor(moment / 1000)}:R>`;
}

async function ring(hall: Hall, draft: Draft): Promise<void> {
  const { table, now } = draft;
  if (table.status !== 'running' || table.pause) return;
  for (const person of people(table)) {
    const { wait } = person;
    if (!wait) continue;
    const profile = draft.profileOf(person.userId);
    const deadline = await deadlineOf(hall, table, wait, profile);
    if (deadline !== undefined && deadline <= now) {
      wait.overdue = true;
      draft.jobs.push({ kind: 'autopilot' });
    } else if ((callTime(wait, profile, now) ?? Infinity) <= now) {
      const lines = [waitingFor(draft, person)];
      if (deadline !== undefined) lines.push(`The computer plays this turn ${relativeTime(deadline)}.`);
      if (wait.notice !== 'held') {
        wait.reminders += 1;
        if (table.guildId !== null) draft.jobs.push({ kind: 'roll-call', participant: person.id });
        if (wait.reminders === MAX_REMINDERS) lines.push('This is the last reminder. The game will keep.');
      }
      remind(draft, person, lines.join(' '));
    }
  }
}

/** Sends the notices and reminders that are due, and hands overdue turns to the computer. */
export async function ringAlarms(hall: Hall): Promise<void> {
  for (const id of await tablesDue(hall.db, hall.now(), TABLES_PER_ROUND)) {
    try {
      await change(hall, id, (draft) => ring(hall, draft));
    } catch (error) {
      hall.log.error({ err: error, table: id }, 'An alarm failed, and will ring again in an hour');
      await setWake(hall.db, [id], hall.now() + HOUR);
    }
  }
}

/** Returns what to tell the caller. */
export function nudge(hall: Hall, tableId: string, caller: Caller): Promise<string> {
  return change(hall, tableId, (draft) => {
    const { table, now } = draft;
    const sender = requireSeat(table, caller.userId);
    requirePlaying(table);
    const late = people(table).filter((person) => person.wait && person !== sender);
    if (late.length === 0)
      throw new Refusal(
        `There is nobody to nudge.${sender.wait ? ' The game is waiting for you: use `/play`.' : ''}`,
      );
    if (table.nudgedAt !== null && now < table.nudgedAt + NUDGE_GAP) {
      throw new Refusal(
        `A game gets one nudge in four hours. The next can go ${relativeTime(table.nudgedAt + NUDGE_GAP)}.`,
      );
    }
    table.nudgedAt = now;
    for (const person of late)
      remind(draft, person, `A nudge from ${token(sender)}: ${waitingFor(draft, person)}`);
    return `Nudged ${listOf(late.map(nameOf))}. It reaches them as their settings allow, and never in quiet hours.`;
  });
}
