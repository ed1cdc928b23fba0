import { at } from '../../engine/index.ts';
import type { Draft } from '../model/change.ts';
import { isLive, type Match } from '../model/match.ts';
import { people, seated } from '../model/participants.ts';
import type { Awaiting, Participant } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';

/** Those on a shared seat who may act now. Computers leave a free-for-all to the people. */
function inCommand(match: Match): Participant[] {
  const shift = match.game.crew?.(stateOf(match));
  const crew = seated(match);
  if (shift === undefined) return crew;
  if (shift !== 'all') return [at(crew, shift % crew.length)];
  return people(match).length > 0 ? people(match) : crew.slice(0, 1);
}

export function mayAct(match: Match, participant: Participant): boolean {
  return inCommand(match).some(({ id }) => id === participant.id);
}

export function awaitedNow(match: Match): { participant: number; question: string }[] {
  return seated(match).flatMap(({ id, wait }) =>
    wait ? [{ participant: id, question: wait.question }] : [],
  );
}

/** Whether the autopilot, and not a person, will answer what this participant is asked. */
export function isAutomatic(
  { game, play }: Match,
  { kind, wait, standingOrders, plan }: Participant,
): boolean {
  if (!wait) return false;
  return (
    kind === 'computer' ||
    play?.playedOut === true ||
    wait.overdue ||
    (plan !== null && wait.question === game.plans?.question) ||
    game.standingOrders.some(({ id, question }) => question === wait.question && standingOrders.includes(id))
  );
}

export function nextAutomatic(match: Match): Participant | undefined {
  // A game that is being played out needs no channel.
  const needsNoChannel =
    match.status === 'running' && match.play?.playedOut && match.pause?.cause === 'channel';
  return isLive(match) || needsNoChannel
    ? seated(match).find((participant) => isAutomatic(match, participant))
    : undefined;
}

const PROMPT_EPOCH = Date.UTC(2026, 0);

/** Makes a participant's buttons stale. It follows the clock, so that a restored backup never reuses a number. */
export function raisePrompt(participant: Participant, now: number): void {
  participant.prompt = Math.max(participant.prompt + 1, Math.floor((now - PROMPT_EPOCH) / 1000));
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
export function updateWaits({ match, now }: Draft): void {
  const waits = match.game.waiting(stateOf(match));
  const commanders = inCommand(match);
  for (const participant of match.participants) {
    const { wait } = participant;
    const asked = commanders.includes(participant)
      ? waits.find(({ seat }) => seat === participant.seat)
      : undefined;
    if (!asked) {
      if (wait && !wait.overdue) participant.silentSince = null;
      participant.wait = null;
    } else if (asked.question !== wait?.question) {
      raisePrompt(participant, now);
      // A crew is called once for its turn, and a turn that timed out is played through, question after question.
      if (wait && (match.game.crew || wait.overdue)) wait.question = asked.question;
      else beginWait(participant, asked.question, now, 'due');
    }
  }
}
