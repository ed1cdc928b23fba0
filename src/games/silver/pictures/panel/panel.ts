import { at, type PictureInput } from '../../../../engine/index.ts';
import type { Cell, Edge } from '../../../../grid/index.ts';
import {
  drawCellNames,
  drawLabels,
  drawLeaders,
  drawReach,
  drawTarget,
  drawWayAhead,
  inView,
  placeCallouts,
  zoomOn,
  type Callout,
  type Camera,
} from '../../../../render/board/index.ts';
import { COLOUR, isolated, seatStyle, TEXT_SIZE, type Drawing } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { isInPlay, occupiedCells, undeadCells } from '../../rules/figures.ts';
import { nearestWay, waysOf } from '../../rules/movement/ways.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { drawCity } from '../city/city.ts';
import { EXIT_COLOUR } from '../city/exits.ts';
import { drawPieces, drawTraces } from '../city/pieces.ts';
import { framed, STAGE } from './frame.ts';
import { obstaclesOf } from './obstacles.ts';
import { optionsOf } from './options.ts';
import type { Pack } from '../../pack/index.ts';

/** 14 cells by 7. */
const SCALE = 86;
/** Zombies this near matter more than where a walk would end. */
const CLOSE = 2;

const isWalled = (pack: Pack, edge: Edge): boolean =>
  pack.city.isWall(edge) || pack.city.doorOn(edge) !== undefined;

/** Shows the first of these cells, and as many of the rest, in order, as fit with it. */
export function cameraOn(pack: Pack, wanted: readonly Cell[]): Camera {
  const spanOf = (places: readonly number[]): number =>
    (Math.max(...places) - Math.min(...places) + 1) * SCALE;
  const focus = wanted.reduce<Cell[]>((kept, cell) => {
    const more = [...kept, cell];
    return spanOf(more.map(pack.grid.row)) <= STAGE.height &&
      spanOf(more.map(pack.grid.column)) <= STAGE.width
      ? more
      : kept;
  }, []);
  return zoomOn(pack.grid, STAGE, focus, SCALE);
}

/** The other players that lie out of view. */
function pointers(pack: Pack, camera: Camera, { players }: Position, names: readonly string[]): Callout[] {
  return players
    .filter((player) => isInPlay(player) && !inView(camera, player.cell))
    .map(({ seat, cell, character, status }) => ({
      cell,
      text: names[seat] ?? '',
      icon: status === 'zombie' ? 'shambling-zombie' : pack.characters.get(character).icon,
      colour: seatStyle(seat).colour,
      size: TEXT_SIZE.body,
    }));
}

export function drawZoom(pack: Pack, input: PictureInput<View, Event>, player: Player): Drawing {
  const {
    view: { position },
    events,
    names,
  } = input;
  const { reach, targets, named, callouts, lettered } = optionsOf(pack, input, player);
  const marked = callouts.map(({ cell }) => cell);
  const near = undeadCells(position).filter((cell) => pack.grid.distance(cell, player.cell) <= CLOSE);
  // A tie can be about zombies on the far side of the city.
  const tie = position.question?.kind === 'tie' ? named : [];
  const camera = cameraOn(pack, [...tie, player.cell, ...named, ...near, ...marked, ...targets, ...reach]);
  const ahead = nearestWay(waysOf(pack, position, player))?.links ?? [];
  return framed(pack, position, player, names, (pen) => {
    isolated(pen, () => {
      pen.beginPath();
      pen.rect(STAGE.x, STAGE.y, STAGE.width, STAGE.height);
      pen.clip();
      drawCity(pack, pen, camera, position, () => {
        if (reach.length > 0)
          drawReach(pen, camera, [player.cell, ...reach], COLOUR.amber, (edge) => isWalled(pack, edge));
      });
      drawTraces(pack, pen, camera, position, events);
      if (ahead.length > 0 && lettered.length === 0)
        drawWayAhead(pen, camera, [at(ahead, 0).from, ...ahead.map(({ to }) => to)], EXIT_COLOUR);
      const labels = [...callouts, ...pointers(pack, camera, position, names)];
      const placed = placeCallouts(
        pen,
        camera,
        labels,
        obstaclesOf(pack, pen, camera, position, events, lettered),
      );
      for (const cell of targets) drawTarget(pen, camera, cell);
      drawLeaders(pen, camera, placed, occupiedCells(position));
      drawCellNames(pen, camera, lettered, TEXT_SIZE.body);
      drawPieces(pack, pen, camera, position, events, named);
      drawLabels(pen, camera, placed);
    });
  });
}
