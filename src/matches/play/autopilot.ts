import { word } from '../../language/index.ts';
import { createHash } from 'node:crypto';
import type { Move } from '../../engine/index.ts';
import { bareMove, legalMoves, offeredMoves, type OfferedMove } from '../../engine/moves.ts';
import { change, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { plainNames } from '../model/names.ts';
import { requireSeat } from '../model/participants.ts';
import { carryOn } from '../outbox/posts.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf, stateOf } from '../model/saves.ts';
import type { Participant, Match } from '../model/match.ts';
import { requirePlaying } from '../model/guards.ts';
import { applyMove } from './steps.ts';
import { nextAutomatic } from './waiting.ts';

/** Apart from the game's dice, so that thinking never shifts them, and fixed, so that a hint stays the same. */
function thinkingSeed(match: Match): number {
  const { seed, moves } = playOf(match);
  return createHash('sha256').update(`computer ${seed} ${moves}`).digest().readUInt32BE();
}

function think(services: Services, match: Match, view: unknown, moves: readonly Move[]): Promise<string> {
  return services.tasks.think({
    game: match.game.id,
    view,
    moves: moves.map(bareMove),
    seed: thinkingSeed(match),
  });
}

/** The move that a participant's standing order or plan makes now. A plan that stops is dropped. */
function moveGivenAhead({ game }: Match, state: unknown, participant: Participant): string | undefined {
  const { seat, wait, orders, plan } = participant;
  const view = game.view(state, seat);
  const moves = legalMoves(game, state, seat);
  const order = game.standingOrders.find(
    ({ id, question }) => question === wait?.question && orders.includes(id),
  );
  if (order) return order.answer(view, moves).text;
  if (!plan || !game.plans || wait?.question !== game.plans.question) return undefined;
  // A view from before an upgrade has the old shape.
  const next =
    plan.saveVersion === game.saves.version
      ? game.plans.follow(plan.id, plan.queued, view, moves)
      : { stop: 'The bot was upgraded.' };
  if ('text' in next) return next.text;
  participant.plan = null;
  participant.planStopped = word(next.stop);
  return undefined;
}

async function step(services: Services, draft: Draft): Promise<void> {
  const { match } = draft;
  const participant = nextAutomatic(match);
  if (!participant) {
    draft.discarded = true;
    return;
  }
  const { seat, kind, wait } = participant;
  const { game } = match;
  const state = stateOf(match);
  const view = game.view(state, seat);
  let text = moveGivenAhead(match, state, participant);
  if (text === undefined && kind === 'computer') {
    text = await think(services, match, view, legalMoves(game, state, seat));
  } else if (text === undefined && wait?.overdue) {
    const safe = offeredMoves(game, state, seat, plainNames(match)).filter(
      ({ confirm }) => confirm === undefined,
    );
    text = await think(services, match, game.standIn?.(view) ?? view, safe);
  }
  if (text !== undefined) applyMove(draft, state, { participant }, text);
  else if (!nextAutomatic(match)) carryOn(draft);
}

/** Makes one move for a computer player, a standing order, a plan or a missed deadline. Says if there may be more. */
export function autopilotStep(services: Services, matchId: string): Promise<boolean> {
  return change(services, matchId, async (draft) => {
    await step(services, draft);
    return nextAutomatic(draft.match) !== undefined;
  });
}

/** What the computer would do, from the caller's own view. */
export async function hint(services: Services, match: Match, caller: Caller): Promise<OfferedMove> {
  const { seat, wait } = requireSeat(match, caller.userId);
  requirePlaying(match);
  if (!match.hints)
    throw new Refusal('Hints are off at this table. The host can turn them on with `/game option`.');
  if (!wait) throw new Refusal('The game is not waiting for you, so there is nothing to hint at.');
  const state = stateOf(match);
  const moves = offeredMoves(match.game, state, seat, plainNames(match));
  const text = await think(services, match, match.game.view(state, seat), moves);
  const move = moves.find((legal) => legal.text === text);
  if (!move) throw new Error('The computer chose a move that is not legal');
  return move;
}
