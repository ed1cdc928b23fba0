import type { Move } from '../../engine/index.ts';
import { bareMove, legalMoves, offeredMoves } from '../../engine/moves.ts';
import { change, type Draft } from '../model/change.ts';
import { playOf } from '../model/guards.ts';
import type { Loaded } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { seatNames } from '../model/names.ts';
import type { Participant } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';
import type { Services } from '../services.ts';
import { continuePlay } from './posting.ts';
import { premove } from './premoves.ts';
import { applyMove, checkMove } from './record-move.ts';
import { nextAutomatic } from './waiting.ts';
import { ownerOf } from '../seats/seats.ts';
import { BEST, steadySeed } from '../../engine/strategies.ts';
import { gameTask } from '../../workers/tasks.ts';
import { levelOf } from '../lobby/level-option.ts';
import { scriptedMove } from '../private/script.ts';

/** The computer's choice among `moves`. */
export function think(
  { tasks }: Services,
  match: Match,
  view: unknown,
  moves: readonly Move[],
  strategy = BEST,
): Promise<string> {
  const play = playOf(match);
  // Apart from the game's dice, so that thinking never shifts them, and fixed, so that a hint stays the same.
  // Where many play one deal, it does not even depend on how many moves were made or undone.
  const seed = steadySeed(play.streams ? play.seed : `${play.seed} ${play.moves}`);
  return tasks.think({ ...gameTask(match.game), strategy, view, moves: moves.map(bareMove), seed });
}

/** The seat is a person's, so the computer does nothing ruinous with it and gives away none of its secrets. */
async function standInMove(
  services: Services,
  match: Match,
  participant: Participant,
  view: unknown,
): Promise<string> {
  const { game } = match;
  let open = offeredMoves(game, stateOf(match), participant.seat, seatNames(match), view).filter(
    ({ confirm, shortcut }) => confirm === undefined && !shortcut,
  );
  for (;;) {
    const chosen = await think(services, match, game.standIn?.(view) ?? view, open);
    if (open.length <= 1 || checkMove(match, participant, chosen).risk() === undefined) return chosen;
    open = open.filter(({ text }) => text !== chosen);
  }
}

async function moveFor(
  services: Services,
  match: Match,
  participant: Participant,
): Promise<string | undefined> {
  const { seat, kind, wait } = participant;
  const { game } = match;
  const state = stateOf(match);
  const view = game.view(state, seat);
  const moves = legalMoves(game, state, seat);
  const isOwnSeat = kind === 'computer' && !ownerOf(match, participant);
  if (playOf(match).playedOut && !isOwnSeat) return think(services, match, view, moves);
  const given = scriptedMove(match)?.move ?? premove(match, participant, view, moves);
  if (given !== undefined) return given;
  if (isOwnSeat) return think(services, match, view, moves, levelOf(match));
  if (kind === 'person' && !wait?.overdue) return undefined;
  return standInMove(services, match, participant, view);
}

async function step(services: Services, draft: Draft): Promise<void> {
  const { match } = draft;
  const participant = nextAutomatic(match);
  draft.discarded = !participant;
  if (!participant) return;
  const text = await moveFor(services, match, participant);
  if (text !== undefined) applyMove(draft, { participant }, checkMove(match, participant, text));
  else if (!nextAutomatic(match)) continuePlay(draft);
}

/** Makes one move for a computer player, a standing order, a plan or a missed deadline. Says if there may be more. */
export async function autopilotStep(loaded: Loaded): Promise<boolean> {
  await change(loaded, (draft) => step(loaded.services, draft));
  return nextAutomatic(loaded.match) !== undefined;
}
