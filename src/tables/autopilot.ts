import { createHash } from 'node:crypto';
import type { Move } from '../engine/index.ts';
import { bareMove, legalMoves, offeredMoves, type OfferedMove } from '../engine/moves.ts';
import { change, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { plainNames } from './names.ts';
import { requireSeat } from './participants.ts';
import { carryOn } from './posts.ts';
import { Refusal } from './refusal.ts';
import { playOf, stateOf } from './saves.ts';
import type { Participant, Table } from './table.ts';
import { requirePlaying } from './stage.ts';
import { applyMove } from './turns.ts';
import { nextAutomatic } from './waiting.ts';

/** Apart from the game's dice, so that thinking never shifts them, and fixed, so that a hint stays the same. */
function whimOf(table: Table): number {
  const { seed, moves } = playOf(table);
  return createHash('sha256').update(`computer ${seed} ${moves}`).digest().readUInt32BE();
}

function think(hall: Hall, table: Table, view: unknown, moves: readonly Move[]): Promise<string> {
  return hall.studio.think({ game: table.game.id, view, moves: moves.map(bareMove), seed: whimOf(table) });
}

/** The move that a participant's standing order or plan makes now. A plan that stops is dropped. */
function moveGivenAhead({ game }: Table, state: unknown, participant: Participant): string | undefined {
  const { seat, wait, orders, plan } = participant;
  const view = game.view(state, seat);
  const moves = legalMoves(game, state, seat);
  const order = game.orders.find(({ id, question }) => question === wait?.question && orders.includes(id));
  if (order) return order.answer(view, moves).text;
  if (!plan || !game.plans || wait?.question !== game.plans.question) return undefined;
  // A view from before an upgrade has the old shape.
  const next =
    plan.saveVersion === game.saves.version
      ? game.plans.follow(plan.id, plan.queued, view, moves)
      : { stop: 'The bot was upgraded.' };
  if ('text' in next) return next.text;
  participant.plan = null;
  participant.planStopped = next.stop;
  return undefined;
}

async function step(hall: Hall, draft: Draft): Promise<void> {
  const { table } = draft;
  const participant = nextAutomatic(table);
  if (!participant) {
    draft.discarded = true;
    return;
  }
  const { seat, kind, wait } = participant;
  const { game } = table;
  const state = stateOf(table);
  const view = game.view(state, seat);
  let text = moveGivenAhead(table, state, participant);
  if (text === undefined && kind === 'computer') {
    text = await think(hall, table, view, legalMoves(game, state, seat));
  } else if (text === undefined && wait?.overdue) {
    const safe = offeredMoves(game, state, seat, plainNames(table)).filter(
      ({ confirm }) => confirm === undefined,
    );
    text = await think(hall, table, game.standIn?.(view) ?? view, safe);
  }
  if (text !== undefined) applyMove(draft, state, { participant }, text);
  else if (!nextAutomatic(table)) carryOn(draft);
}

/** Makes one move for a computer player, a standing order, a plan or a missed deadline. Says if there may be more. */
export function autopilotStep(hall: Hall, tableId: string): Promise<boolean> {
  return change(hall, tableId, async (draft) => {
    await step(hall, draft);
    return nextAutomatic(draft.table) !== undefined;
  });
}

/** What the computer would do, from the caller's own view. */
export async function hint(hall: Hall, table: Table, caller: Caller): Promise<OfferedMove> {
  const { seat, wait } = requireSeat(table, caller.userId);
  requirePlaying(table);
  if (!table.hints)
    throw new Refusal('Hints are off at this table. The host can turn them on with `/game option`.');
  if (!wait) throw new Refusal('The game is not waiting for you, so there is nothing to hint at.');
  const state = stateOf(table);
  const moves = offeredMoves(table.game, state, seat, plainNames(table));
  const text = await think(hall, table, table.game.view(state, seat), moves);
  const move = moves.find((legal) => legal.text === text);
  if (!move) throw new Error('The computer chose a move that is not legal');
  return move;
}
