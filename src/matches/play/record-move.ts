import { liveDice } from '../../engine/dice.ts';
import { check, type Checked, type Step } from '../../engine/play.ts';
import { Refusal } from '../../language/index.ts';
import type { Draft } from '../model/change.ts';
import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { seatNames } from '../model/names.ts';
import { seated } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { setState, stateJson, stateOf } from '../model/saves.ts';
import { lessonLuck, lessonOf } from '../private/script.ts';
import { postIfDue } from './posting.ts';
import { seatsOwedSecrets } from './secret-dms.ts';
import { beginWait, nextAutomatic, raisePrompt, updateWaits } from './waiting.ts';
import { countAnswer } from './punctuality.ts';

/** Who made a move, and whether by hand or through the autopilot. */
export interface Mover {
  readonly participant: Participant;
  readonly interactionId?: string;
}

/** Buttons carry the prompt number of their panel. On a shared seat, one person's move retires everyone's. */
export function retireButtons({ match, now }: Draft, seat: number): void {
  for (const participant of match.participants) if (participant.seat === seat) raisePrompt(participant, now);
}

function noteMover(draft: Draft, { participant, interactionId }: Mover, step: Step<unknown, unknown>): void {
  const { match, now } = draft;
  const { turnEnded } = step;
  const play = playOf(match);
  const { wait } = participant;
  retireButtons(draft, participant.seat);
  participant.moves += 1;
  if (turnEnded) draft.turnEndedFor = participant.seat;
  if (wait?.overdue && !play.timedOut.includes(participant.id)) play.timedOut.push(participant.id);
  if (interactionId === undefined) {
    // A deadline hands the computer one turn. If the same person is next, their clock starts again.
    if (turnEnded && wait?.overdue)
      for (const one of seated(match)) if (one.seat === participant.seat) one.wait = null;
    return;
  }
  if (play.latest?.participant !== participant.id) play.undo = [];
  // Someone who changes a secret choice must not alter what the last mover's panel shows.
  const unseen = !wait && !step.undoable && step.events.length === 0;
  if (!unseen) play.latest = { participant: participant.id, at: now };
  participant.lastMove = play.moves;
  participant.planStopped = null;
  participant.silentSince = null;
  participant.missedRunning = 0;
  if (wait && wait.question === match.game.plans?.question) participant.plan = null;
}

/** Stores a step in the draft: the state, the move, and all that must now be told to whom. */
export function recordStep(draft: Draft, step: Step<unknown, unknown>, text: string, mover?: Mover): void {
  const { match, now } = draft;
  const { game } = match;
  const play = playOf(match);
  const byHand = mover?.interactionId !== undefined;
  const before = byHand && step.undoable && !lessonOf(match) ? stateJson(match) : undefined;
  const awaitedSince = byHand ? mover.participant.wait?.since : undefined;
  setState(match, step.state);
  play.moves += 1;
  if (step.turnEnded) play.unpostedTurns += 1;
  if (mover) noteMover(draft, mover, step);

  const outcome = game.outcome(step.state);
  if (outcome) {
    Object.assign(match, { status: 'finished', invitations: [], barred: [] });
    play.winners = [...outcome.winners];
    match.pause = null;
  }
  updateWaits(draft);
  if (mover && awaitedSince !== undefined)
    countAnswer(draft, mover.participant, awaitedSince, step.turnEnded || !mover.participant.wait);
  // The mover needs no notice, and a move by hand restarts the clock of all who share the seat.
  for (const one of byHand ? seated(match) : []) {
    const informed = one === mover?.participant || one.wait?.notice === 'given';
    if (one.seat === mover?.participant.seat && one.wait && informed)
      beginWait(one, one.wait.question, now, 'given');
  }

  const posted = postIfDue(draft, step.turnEnded && (byHand || !mover));
  const owed = play.playedOut ? [] : seatsOwedSecrets(match, step);
  for (const seat of owed) draft.jobs.push({ kind: 'secrets-dm', seat, move: play.moves });
  if (nextAutomatic(match) && (byHand || !mover)) draft.jobs.push({ kind: 'autopilot' });

  const shown = posted || owed.length > 0;
  const restore = shown ? undefined : before;
  play.undo = restore === undefined ? [] : [...play.undo, play.moves];
  draft.move = {
    number: play.moves,
    participant: mover?.participant.id ?? null,
    seat: mover?.participant.seat ?? null,
    text,
    interactionId: mover?.interactionId,
    rulesVersion: game.rulesVersion,
    saveVersion: game.saves.version,
    events: JSON.stringify(step.events),
    snapshot: shown ? stateJson(match) : undefined,
    restore,
    posted,
    at: now,
  };
}

export function checkMove(match: Match, { seat }: Participant, text: string): Checked<unknown, unknown> {
  const names = seatNames(match);
  const checked = check(match.game, stateOf(match), { seat, text, names });
  if (!checked.ok) throw new Refusal(checked.reason, names);
  return checked;
}

export function applyMove(draft: Draft, mover: Mover, checked: Checked<unknown, unknown>): void {
  const play = playOf(draft.match);
  const { dice, spent } = liveDice(play.seed, play);
  const step = checked.make(lessonLuck(draft.match) ?? dice);
  Object.assign(play, spent());
  recordStep(draft, step, checked.move, mover);
}
