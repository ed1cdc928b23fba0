import { at } from '../engine/index.ts';
import type { Draft } from './draft.ts';
import { people, seated } from './participants.ts';
import type { Awaiting, Participant, Table } from './table.ts';

/** Those on a shared seat who may act now. Computers leave a free-for-all to the people. */
function inCommand(table: Table, state: unknown): Participant[] {
  const shift = table.game.crew?.(state);
  const crew = seated(table);
  if (shift === undefined) return crew;
  if (shift !== 'all') return [at(crew, shift % crew.length)];
  return people(table).length > 0 ? people(table) : crew.slice(0, 1);
}

export function mayAct(table: Table, state: unknown, participant: Participant): boolean {
  return inCommand(table, state).some(({ id }) => id === participant.id);
}

/** Whether the autopilot, and not a person, will answer what this participant is asked. */
export function isAutomatic({ game }: Table, { kind, wait, orders, plan }: Participant): boolean {
  if (!wait) return false;
  return (
    kind === 'computer' ||
    wait.overdue ||
    (plan !== null && wait.question === game.plans?.question) ||
    game.orders.some(({ id, question }) => question === wait.question && orders.includes(id))
  );
}

export function nextAutomatic(table: Table): Participant | undefined {
  if (table.status !== 'running' || table.pause) return undefined;
  return seated(table).find((participant) => isAutomatic(table, participant));
}

/** Starts someone's wait afresh. */
export function beginWait(
  participant: Participant,
  question: string,
  now: number,
  notice: Awaiting['notice'],
): void {
  participant.wait = { question, since: now, notice, reminders: 0, lastCall: now, overdue: false };
  participant.silentSince ??= now;
}

/** Brings each participant's wait in line with the game's. A new question retires their old buttons. */
export function updateWaits({ table, now }: Draft, state: unknown): void {
  const waits = table.game.waiting(state);
  const commanders = inCommand(table, state);
  for (const participant of table.participants) {
    const { wait } = participant;
    const asked = commanders.includes(participant)
      ? waits.find(({ seat }) => seat === participant.seat)
      : undefined;
    if (!asked) {
      if (wait && !wait.overdue) participant.silentSince = null;
      participant.wait = null;
    } else if (asked.question !== wait?.question) {
      participant.prompt += 1;
      // A crew is called once for its turn, and a turn that timed out is played through, question after question.
      if (wait && (table.game.crew || wait.overdue)) wait.question = asked.question;
      else beginWait(participant, asked.question, now, 'due');
    }
  }
}
