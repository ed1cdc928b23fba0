import { messageSchema } from '../../language/index.ts';
import type { Past, PastMove } from '../../store/visit.ts';
import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { readEvents, readState } from '../model/saves.ts';
import { randomMapOf } from '../views/story.ts';

function loadMove(match: Match, move: PastMove, map: string | undefined): void {
  const { game } = match;
  const { snapshot, restore } = move;
  for (const { event } of readEvents(game, move)) game.wording.narrate(event, String, map);
  if (move.posted || snapshot !== undefined) readState(game, snapshot ?? '', move.saveVersion);
  if (playOf(match).undo.includes(move.number)) readState(game, restore ?? '', move.saveVersion);
}

/** Whether all is there, and loads, that a post, a DM, `/log`, `/replay` or an undo would read. */
export function pastLoads(match: Match, { moves, events }: Past): boolean {
  try {
    const map = randomMapOf(match);
    for (const move of moves) if (!move.undone) loadMove(match, move, map);
    for (const text of events) messageSchema.parse(JSON.parse(text));
    return moves.length === playOf(match).moves + 1;
  } catch {
    return false;
  }
}
