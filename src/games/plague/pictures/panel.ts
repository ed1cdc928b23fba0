import { bestOf, sumOf, word, type PictureInput } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import {
  boundsOf,
  drawCellNames,
  drawCoordinates,
  drawLabels,
  drawLeaders,
  drawReach,
  drawTrail,
  inView,
  MARGIN,
  overlap,
  placeCallouts,
  regionOf,
  spotOf,
  through,
  zoomOn,
  type Callout,
} from '../../../render/board/index.ts';
import {
  boxAround,
  COLOUR,
  fade,
  fillPath,
  inset,
  picture,
  PICTURE_WIDTH,
  type Box,
  type Drawing,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { nameOf, placeName, zombieName } from '../names.ts';
import { estateOf, figureInHand, zombieCalled } from '../rules/figures.ts';
import { walkOf } from '../rules/humans/walking.ts';
import { occupiedCells } from '../rules/space.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import { pickedZombie } from '../rules/zombies/goals.ts';
import { planMarch, prey } from '../rules/zombies/march.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { burdens, drawBadges, placeBadges, type Badge } from './badges.ts';
import { board, bottomOf, drawHeading, MAP_TOP, wholeCamera } from './board.ts';
import { drawTraces, newcomers, tracedCells, wounds } from './changes.ts';
import { drawHouse } from './house.ts';
import { coveredCells, drawFigures, drawMarkers } from './pieces.ts';
import { drawRoomNames, placeRoomNames } from './room-names.ts';

const ZOOM_SCALE = 86;
/** Thirteen cells by nine, so that the frame cuts through as few as it can. */
const ZOOM_ROOM = { x: MARGIN + 11, y: MAP_TOP, width: 13 * ZOOM_SCALE, height: 9 * ZOOM_SCALE };
const HEX_ZOOM_ROOM = { ...ZOOM_ROOM, height: Math.round(8.1 * ZOOM_SCALE) };
const MOST_CALLOUTS = 6;

/** The places still to go to, named where they are or pointed at from the edge of the frame. */
function signposts(view: View, from: Cell): Callout[] {
  const { car, grid } = estateOf(view);
  const door = bestOf(car.posts, (cell) => -grid.distance(from, cell));
  if (door !== undefined && allSearched(view))
    return [{ cell: door, text: t('label-car-door'), colour: COLOUR.paper }];
  return unsearchedSites(view)
    .toSorted((a, b) => grid.distance(from, a.cell) - grid.distance(from, b.cell))
    .slice(0, 3)
    .map(({ id, cell }) => ({ cell, text: word(placeName(id)), colour: COLOUR.paper }));
}

function humanPanel({ view, events, moves }: PictureInput<View, Event>, human: Human): Drawing {
  const estate = estateOf(view);
  const camera = zoomOn(
    estate.grid,
    estate.grid.shape === 'hex' ? HEX_ZOOM_ROOM : ZOOM_ROOM,
    [human.at],
    ZOOM_SCALE,
  );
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
      .filter(({ at }) => !inView(camera, at))
      .slice(0, MOST_CALLOUTS)
      .map((zombie) => ({ cell: zombie.at, text: zombieName(zombie), colour: COLOUR.flare })),
    ...signposts(view, human.at),
  ];
  const traces = events.filter(({ kind }) => kind !== 'moved');
  const badges = placeBadges(camera, view, [...wounds(view, events), ...burdens(view)]);
  const covered = coveredCells(camera, view, badges);
  const rooms = placeRoomNames(camera, estate, new Set([...covered, ...cells]), tracedCells(camera, traces));
  const pieces = [...occupiedCells(view), ...estate.sites.map(({ cell }) => cell)];
  const middleOf = (cell: Cell): Box => boxAround(spotOf(camera, cell, 0.4));
  const obstacles = {
    taken: [...pieces.map((cell) => spotOf(camera, cell, 0.9)), ...badges.map(({ spot }) => spot)].map(
      boxAround,
    ),
    lettering: rooms.map((name) => inset(boundsOf(camera, name.cells), 10, camera.scale / 4)),
    spared: cells.map(middleOf),
  };

  return picture(PICTURE_WIDTH, bottomOf(camera), (pen) => {
    const labels = placeCallouts(pen, camera, callouts, obstacles);
    const lids = [...labels.map(({ box }) => box), ...badges.map(({ spot }) => boxAround(spot))];
    const isBare = (cell: Cell): boolean => lids.every((lid) => overlap(lid, middleOf(cell)) === 0);
    drawHeading(pen, view, t('banner-actions', { who: nameOf(human), actions: human.actions }));
    through(pen, camera, () => {
      drawHouse(pen, camera, estate);
      if (cells.length > 0) drawReach(pen, camera, [human.at, ...cells]);
      const exposed = cells.filter((cell) => danger(cell) > 0);
      if (exposed.length > 0) fillPath(pen, regionOf(camera, exposed), fade(COLOUR.blood, 0.45));
      drawTraces(pen, camera, view, traces);
      drawRoomNames(pen, camera, rooms);
      drawMarkers(pen, camera, view);
      drawCellNames(
        pen,
        camera,
        cells.filter((cell) => !marked.includes(cell) && isBare(cell)),
      );
    });
    drawCoordinates(pen, camera, human.at);
    drawLeaders(pen, camera, labels, pieces);
    drawFigures(pen, camera, view, { alert: newcomers(events), named: targets, active: human });
    drawBadges(pen, badges);
    drawLabels(pen, camera, labels);
  });
}

/** The whole board, with every step and attack that Advance would bring. */
function hordePanel({ view }: PictureInput<View, Event>): Drawing {
  const camera = wholeCamera(view);
  const marches = planMarch(view);
  const picked = pickedZombie(view);
  const biting = marches.filter(({ attacks }) => attacks > 0);
  const counts = prey(view).flatMap(({ id, at }): Badge[] => {
    const count = sumOf(biting, ({ victim, attacks }) => (victim?.id === id ? attacks : 0));
    return count > 0 ? [{ kind: 'count', at, on: id, text: `×${count}` }] : [];
  });
  const badges = placeBadges(camera, view, [...counts, ...burdens(view)]);
  const routes = marches.flatMap(({ route }) => route);
  const rooms = placeRoomNames(camera, estateOf(view), coveredCells(camera, view, badges), routes);
  return picture(PICTURE_WIDTH, bottomOf(camera), (pen) => {
    drawHeading(
      pen,
      view,
      picked ? t('banner-picked', { zombie: zombieName(picked) }) : t('banner-preview'),
      'shambling-zombie',
    );
    through(pen, camera, () => {
      drawHouse(pen, camera, estateOf(view));
      drawRoomNames(pen, camera, rooms);
      drawMarkers(pen, camera, view);
      for (const { route, attacks } of marches)
        drawTrail(pen, camera, route, attacks > 0 ? COLOUR.flare : COLOUR.bone, 0.1);
    });
    drawCoordinates(pen, camera, picked?.at);
    drawFigures(pen, camera, view, {
      alert: biting.map(({ zombie }) => zombie.number),
      named: picked ? [picked] : [],
    });
    drawBadges(pen, badges);
  });
}

export function panel(input: PictureInput<View, Event>): Drawing {
  const { view, moves } = input;
  if (view.ending) return board(input);
  if (view.side === 'zombies' && view.viewer === view.zombieSeat) return hordePanel(input);
  // In a list of one figure's moves, the zoom follows that figure.
  const listed = view.humans.find(({ id }) => id === moves.find(({ shown }) => shown)?.args[0]);
  const human = listed ?? figureInHand(view, view.viewer);
  return human ? humanPanel(input, human) : board(input);
}
