import { seatsOf, type Game, type PictureInput, type Viewer } from '../../engine/index.ts';
import { bareMove, offeredMoves } from '../../engine/moves.ts';
import { heardBy, seatNumbers, type Step } from '../../engine/play.ts';

type AnyStep = Step<unknown, unknown>;

/** What a picture of the last of these steps is made from, with all of them as its news. */
export function pictureInput(
  game: Game,
  seats: number,
  steps: readonly AnyStep[],
  viewer: Viewer,
): PictureInput<unknown, unknown> {
  const state = steps.at(-1)?.state;
  const told = steps.flatMap(({ events }) => events);
  const moves = viewer === 'spectator' ? [] : offeredMoves(game, state, viewer, seatNumbers);
  return {
    view: game.view(state, viewer),
    events: game.outcome(state) ? told.map(({ event }) => event) : heardBy(viewer, told),
    names: seatsOf(seats).map(seatNumbers),
    moves: moves.map((move) => ({ ...bareMove(move), label: move.label, shown: true })),
  };
}
