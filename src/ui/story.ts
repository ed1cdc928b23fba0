import type { News, Viewer } from '../engine/index.ts';
import { eventsIn, type GameView, type MatchSummary, type SeenMove } from '../matches/index.ts';
import { chatNames } from './text.ts';

/** The short account of some moves, in the order of happening. */
export function newsOf(match: MatchSummary, moves: readonly SeenMove[], reader: Viewer): News[] {
  // Where a seat is shared, each run of moves is told under the name of whoever made it.
  const runs: SeenMove[][] = [];
  for (const move of moves) {
    const run = runs.at(-1);
    if (run && (!match.game.crew || run[0]?.by === move.by)) run.push(move);
    else runs.push([move]);
  }
  return runs.flatMap((run) => match.game.wording.news(eventsIn(run), chatNames(match, run[0]?.by), reader));
}

/** Every detail of one move, a line to an event. */
export function detailsOf(match: MatchSummary, { by, events }: SeenMove): string[] {
  const names = chatNames(match, by);
  return events.flatMap(({ event }) => match.game.wording.narrate(event, names) ?? []);
}

export function endingOf({ match, view, over }: GameView): string | undefined {
  return over ? match.game.wording.ending(view, chatNames(match)) : undefined;
}
