import { candidates } from '../engine/moves.ts';
import { play as playMove, whisperedTo, type Step } from '../engine/play.ts';
import { secureRandom } from '../engine/random.ts';
import { seatsOf } from '../engine/seat.ts';
import { listOf } from '../engine/index.ts';
import { stateAt, wasPlayed } from '../store/moves.ts';
import { change, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { chatNames, nameOf, plainNames } from './names.ts';
import { people, requireSeat, seated, type Person } from './participants.ts';
import { postIfDue } from './posts.ts';
import { Refusal } from './refusal.ts';
import { playOf, readState, stateOf } from './saves.ts';
import type { Participant, Table } from './table.ts';
import { beginWait, mayAct, nextAutomatic, updateWaits } from './waiting.ts';

/** Who made a move, and whether by hand or through the autopilot. */
export interface Mover {
  readonly participant: Participant;
  readonly interactionId?: string;
}

/** What a control says about the panel that it came from. */
export interface Stamp {
  readonly participant: number;
  readonly prompt: number;
}

export function requirePlaying(table: Table): void {
  playOf(table);
  if (table.status !== 'running') throw new Refusal('This game is over. Start another with `/game new`.');
  if (table.pause?.cause === 'channel') {
    throw new Refusal(
      'This game is paused because I could not post in its channel. Use `/game resume` there once I can, or `/game move` in another.',
    );
  }
  if (table.pause) throw new Refusal('This game is paused. Use `/game resume` to carry on.');
}

/** Buttons carry the prompt number of their panel. On a shared seat, one person's move retires everyone's. */
function retireButtons(table: Table, seat: number): void {
  for (const participant of table.participants) if (participant.seat === seat) participant.prompt += 1;
}

function noteMover({ table, now }: Draft, { participant, interactionId }: Mover, turnEnded: boolean): void {
  const play = playOf(table);
  const { wait } = participant;
  retireButtons(table, participant.seat);
  if (wait?.overdue && !play.timedOut.includes(participant.id)) play.timedOut.push(participant.id);
  if (interactionId === undefined) {
    // A deadline hands the computer one turn. If the same person is next, their clock starts again.
    if (turnEnded && wait?.overdue)
      for (const one of seated(table)) if (one.seat === participant.seat) one.wait = null;
    return;
  }
  if (play.latest?.participant !== participant.id) play.undo = [];
  play.latest = { participant: participant.id, at: now };
  participant.lastMove = play.moves;
  participant.planStopped = null;
  participant.silentSince = null;
  if (wait && wait.question === table.game.plans?.question) participant.plan = null;
}

/** Stores a step in the draft: the state, the move, and all that must now be told to whom. */
export function recordStep(draft: Draft, step: Step<unknown, unknown>, text: string, mover?: Mover): void {
  const { table, now } = draft;
  const { game } = table;
  const play = playOf(table);
  const before = play.saveVersion === game.saves.version ? table.state : null;
  const byHand = mover?.interactionId !== undefined;
  table.state = JSON.stringify(step.state);
  play.saveVersion = game.saves.version;
  play.moves += 1;
  if (step.turnEnded) play.unpostedTurns += 1;
  if (mover) noteMover(draft, mover, step.turnEnded);

  const outcome = game.outcome(step.state);
  if (outcome) {
    Object.assign(table, { status: 'finished', votes: [], invitations: [], barred: [] });
    play.winners = [...outcome.winners];
  }
  updateWaits(draft, step.state);
  // The mover needs no notice, and a move by hand restarts the clock of all who share the seat.
  for (const one of byHand ? seated(table) : []) {
    const informed = one === mover?.participant || one.wait?.notice === 'given';
    if (one.seat === mover?.participant.seat && one.wait && informed)
      beginWait(one, one.wait.question, now, 'given');
  }

  const posted = postIfDue(draft, step.turnEnded && (byHand || !mover));
  const letters = lettersFor(table, step);
  for (const seat of letters) draft.jobs.push({ kind: 'letter', seat, move: play.moves });
  if (nextAutomatic(table) && (byHand || !mover)) draft.jobs.push({ kind: 'autopilot' });

  const kept = posted || letters.length > 0;
  const restore = byHand && step.undoable && !kept ? (before ?? undefined) : undefined;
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
    snapshot: kept ? table.state : undefined,
    restore,
    posted,
    at: new Date(now),
  };
}

/** A game played in a DM needs no letters: its panel is already there. */
function lettersFor(table: Table, step: Step<unknown, unknown>): number[] {
  const { game } = table;
  if (table.guildId === null) return [];
  return seatsOf(playOf(table).setup.seats).filter((seat) => {
    const events = whisperedTo(seat, step.events);
    if (events.length === 0 || !people(table).some((person) => person.seat === seat)) return false;
    return game.wording.letter(game.view(step.state, seat), events, chatNames(table)) !== undefined;
  });
}

export function applyMove(draft: Draft, state: unknown, mover: Mover, text: string): void {
  const { table } = draft;
  const play = playOf(table);
  const random = secureRandom(play.seed, play.counter);
  const played = playMove(table.game, state, {
    seat: mover.participant.seat,
    text,
    random,
    names: chatNames(table),
  });
  if (!played.ok) throw new Refusal(played.reason);
  play.counter = random.counter();
  recordStep(draft, played.step, played.move, mover);
}

/** The caller's seat, if the control that they pressed was made for it. */
export function stampedSeat(table: Table, caller: Caller, stamp: Stamp | undefined): Person {
  const person = requireSeat(table, caller.userId);
  if (stamp && stamp.participant !== person.id)
    throw new Refusal('That button is not yours. Use `/play` to open your own panel.');
  return person;
}

export type MoveResult =
  | { readonly kind: 'made'; readonly table: Table }
  /** A double click, or last week's button. */
  | { readonly kind: 'stale'; readonly table: Table }
  | {
      readonly kind: 'unconfirmed';
      readonly table: Table;
      readonly label: string;
      readonly consequence: string;
    };

export interface MoveRequest {
  readonly text: string;
  /** Left out for a typed move. */
  readonly stamp?: Stamp;
  readonly confirmed: boolean;
}

export function makeMove(
  hall: Hall,
  tableId: string,
  caller: Caller,
  request: MoveRequest,
): Promise<MoveResult> {
  const { text, stamp, confirmed } = request;
  return change(hall, tableId, async (draft): Promise<MoveResult> => {
    const { table } = draft;
    const person = stampedSeat(table, caller, stamp);
    draft.discarded = true;
    // A gateway that resumes may deliver an interaction again, and a typed move carries no prompt number.
    const stale = stamp ? stamp.prompt !== person.prompt : await wasPlayed(hall.db, caller.interactionId);
    if (stale) return { kind: 'stale', table };
    requirePlaying(table);
    const state = stateOf(table);
    if (!mayAct(table, state, person)) {
      const commanders = listOf(
        seated(table)
          .filter(({ wait }) => wait)
          .map(nameOf),
      );
      throw new Refusal(`It is not your turn. ${commanders} has command now, and it passes on each turn.`);
    }
    if (!confirmed) {
      const move = candidates(table.game, state, person.seat).find((legal) => legal.text === text);
      const offer = move?.rule.offer(table.game.view(state, person.seat), move.choice, plainNames(table));
      if (offer?.confirm !== undefined)
        return { kind: 'unconfirmed', table, label: offer.label, consequence: offer.confirm };
    }
    draft.discarded = false;
    applyMove(draft, state, { participant: person, interactionId: caller.interactionId }, text);
    return { kind: 'made', table };
  });
}

export function canUndo(table: Table, { id }: Participant): boolean {
  return table.status === 'running' && table.play?.latest?.participant === id && table.play.undo.length > 0;
}

export function undo(hall: Hall, tableId: string, caller: Caller, stamp?: Stamp): Promise<MoveResult> {
  return change(hall, tableId, async (draft): Promise<MoveResult> => {
    const { table } = draft;
    const person = stampedSeat(table, caller, stamp);
    const play = playOf(table);
    draft.discarded = stamp ? stamp.prompt !== person.prompt : play.lastUndo === caller.interactionId;
    if (draft.discarded) return { kind: 'stale', table };
    requirePlaying(table);
    const number = canUndo(table, person) ? play.undo.pop() : undefined;
    if (number === undefined) {
      throw new Refusal(
        "There is nothing to undo. You can take back your own steps, but not past a roll, a draw, a reveal, the end of a turn or another player's move.",
      );
    }
    const kept = await stateAt(hall.db, tableId, number, 'restore');
    const state = readState(table.game, kept.state, kept.saveVersion);
    table.state = JSON.stringify(state);
    play.saveVersion = table.game.saves.version;
    play.lastUndo = caller.interactionId;
    draft.undone = number;
    retireButtons(table, person.seat);
    updateWaits(draft, state);
    if (person.wait) person.wait.notice = 'given';
    return { kind: 'made', table };
  });
}
