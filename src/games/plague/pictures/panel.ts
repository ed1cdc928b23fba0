import { counted, sumOf, type Sitter } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import {
  drawCallouts,
  drawCellNames,
  drawCoordinates,
  drawHit,
  drawReach,
  drawTarget,
  drawTrail,
  inView,
  MARGIN,
  regionOf,
  through,
  zoomOn,
  type Callout,
} from '../../../render/board/index.ts';
import { COLOUR, fade, fillPath, picture, PICTURE_WIDTH, type Drawing } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { dangerMap } from '../rules/danger.ts';
import { estateOf, figureInHand, nameOf, zombieCalled, zombieName } from '../rules/figures.ts';
import { planMarch, prey } from '../rules/march.ts';
import { pickedZombie } from '../rules/orders.ts';
import { occupiedCells } from '../rules/space.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import { walkOf } from '../rules/walking.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { board, bottomOf, drawHeading, MAP_TOP, wholeCamera } from './board.ts';
import { drawTraces, drawWounds, newcomers } from './changes.ts';
import { drawHouse } from './house.ts';
import { drawFigures, drawMarkers } from './pieces.ts';

const ZOOM_SCALE = 88;
const ZOOM_ROOM = { x: MARGIN + 10, y: MAP_TOP, width: PICTURE_WIDTH - 2 * MARGIN - 20, height: 840 };
const MOST_CALLOUTS = 6;

/** The places still to go to, named where they are or pointed at from the edge of the frame. */
function signposts(view: View, from: Cell): Callout[] {
  const { car, grid } = estateOf(view);
  if (allSearched(view)) return car.posts.map((cell) => ({ cell, text: 'Car door', colour: COLOUR.paper }));
  return unsearchedSites(view)
    .toSorted((a, b) => grid.distance(from, a.cell) - grid.distance(from, b.cell))
    .slice(0, 3)
    .map(({ cell, name }) => ({ cell, text: name, colour: COLOUR.paper }));
}

function humanPanel({ view, events, moves }: Sitter<View, Event>, human: Human): Drawing {
  const estate = estateOf(view);
  const camera = zoomOn(estate.grid, ZOOM_ROOM, [human.at], ZOOM_SCALE);
  const { cells } = walkOf(view, human);
  const danger = dangerMap(view);
  const shown = moves.filter((move) => move.shown && move.args[0] === human.id);
  const stops = shown.flatMap(({ verb, args }) =>
    verb === 'move' ? (estate.grid.parse(args[1] ?? '') ?? []) : [],
  );
  const marked = stops.length > MOST_CALLOUTS ? [] : stops;
  const targets = [...new Set(shown.flatMap(({ args }) => zombieCalled(view, args[1]) ?? []))];
  const callouts: Callout[] = [
    ...marked.map((cell) => ({ cell, text: estate.grid.name(cell) })),
    ...targets
      .slice(0, MOST_CALLOUTS)
      .map((zombie) => ({ cell: zombie.at, text: zombieName(zombie), colour: COLOUR.flare })),
    ...signposts(view, human.at),
  ];
  const pieces = [...occupiedCells(view), ...estate.sites.map(({ cell }) => cell)];

  return picture(PICTURE_WIDTH, bottomOf(camera), (pen) => {
    drawHeading(pen, view, `${nameOf(human)}: ${counted(human.actions, 'action')}`);
    through(pen, camera, () => {
      drawHouse(pen, camera, estate);
      if (cells.length > 0) drawReach(pen, camera, [human.at, ...cells]);
      const exposed = cells.filter((cell) => danger(cell) > 0);
      if (exposed.length > 0) fillPath(pen, regionOf(camera, exposed), fade(COLOUR.blood, 0.45));
      drawTraces(
        pen,
        camera,
        view,
        events.filter(({ kind }) => kind !== 'moved'),
      );
      drawMarkers(pen, camera, view);
      drawCellNames(
        pen,
        camera,
        cells.filter((cell) => !marked.includes(cell)),
      );
      drawFigures(pen, camera, view, newcomers(events), human);
      drawWounds(pen, camera, view, events);
      for (const { at } of targets) if (inView(camera, at)) drawTarget(pen, camera, at);
      drawCallouts(pen, camera, callouts, pieces);
    });
    drawCoordinates(pen, camera, human.at);
  });
}

/** The whole board, with every step and attack that Advance would bring. */
function hordePanel({ view }: Sitter<View, Event>): Drawing {
  const camera = wholeCamera(view);
  const marches = planMarch(view);
  const picked = pickedZombie(view);
  const biting = marches.filter(({ attacks }) => attacks > 0);
  const attacksOn = (cell: Cell): number =>
    sumOf(biting, ({ victim, attacks }) => (victim?.at === cell ? attacks : 0));
  return picture(PICTURE_WIDTH, bottomOf(camera), (pen) => {
    drawHeading(pen, view, picked ? `Where does ${zombieName(picked)} go?` : 'If you advance');
    through(pen, camera, () => {
      drawHouse(pen, camera, estateOf(view));
      drawMarkers(pen, camera, view);
      for (const { route, attacks } of marches)
        drawTrail(pen, camera, route, attacks > 0 ? COLOUR.flare : COLOUR.bone, 0.1);
    });
    drawCoordinates(pen, camera, picked?.at);
    drawFigures(
      pen,
      camera,
      view,
      biting.map(({ zombie }) => zombie.number),
    );
    for (const cell of new Set(prey(view).map(({ at }) => at))) {
      if (attacksOn(cell) > 0) drawHit(pen, camera, cell, `×${attacksOn(cell)}`);
    }
    if (picked) drawTarget(pen, camera, picked.at, COLOUR.amber);
  });
}

export function panel(sitter: Sitter<View, Event>): Drawing {
  const { view, moves } = sitter;
  if (view.ending) return board(sitter);
  if (view.side === 'zombies' && view.viewer === view.zombieSeat) return hordePanel(sitter);
  // In a list of one figure's moves, the zoom follows that figure.
  const listed = view.humans.find(({ id }) => id === moves.find(({ shown }) => shown)?.args[0]);
  const human = listed ?? figureInHand(view, view.viewer);
  return human ? humanPanel(sitter, human) : board(sitter);
}
