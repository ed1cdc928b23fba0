import { at, type News, type Viewer } from '../engine/index.ts';
import { eventsIn, type GameView, type MatchSummary, type SeenMove } from '../matches/index.ts';
import { namesIn } from './text.ts';

/** The short account of some moves, in the order of happening. */
export function newsOf(match: MatchSummary, moves: readonly SeenMove[], reader: Viewer): News[] {
  // Where a seat is shared or has changed hands, each run of moves is told under the names that were true for it.
  const runs: SeenMove[][] = [];
  for (const move of moves) {
    const run = runs.at(-1);
    if (run && run[0]?.names.join() === move.names.join()) run.push(move);
    else runs.push([move]);
  }
  return runs.flatMap((run) =>
    match.game.wording.news(eventsIn(run), namesIn(at(run, 0)), reader, at(run, 0).map),
  );
}

/** Every detail of one move, a line to an event. */
export function detailsOf(match: MatchSummary, move: SeenMove): string[] {
  return move.events.flatMap(({ event }) => match.game.wording.narrate(event, namesIn(move), move.map) ?? []);
}

export function endingOf(seen: GameView): string | undefined {
  return seen.over ? seen.match.game.wording.ending(seen.view, namesIn(seen)) : undefined;
}
