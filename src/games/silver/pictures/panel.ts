import { at, type PictureInput } from '../../../engine/index.ts';
import type { Cell, Edge } from '../../../grid/index.ts';
import {
  drawCellNames,
  drawCoordinates,
  drawFigure,
  drawLabels,
  drawLeaders,
  drawReach,
  drawTarget,
  inView,
  MARGIN,
  placeCallouts,
  through,
  zoomOn,
  type Callout,
  type Camera,
} from '../../../render/board/index.ts';
import {
  COLOUR,
  drawPips,
  drawStat,
  drawText,
  picture,
  PICTURE_WIDTH,
  seatStyle,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { city, grid } from '../components/city.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { ammoOf, armsOf } from '../rules/combat/weapons.ts';
import { isInPlay } from '../rules/figures.ts';
import { openExits } from '../rules/movement/exits.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { exitName, placeName } from '../wording/names.ts';
import { drawCity } from './city.ts';
import { CHARACTER_ICONS, EXIT_ICONS, figureOf, GEAR_ICONS, STAMINA } from './emblems.ts';
import { EXIT_COLOUR } from './exits.ts';
import { obstaclesOf } from './obstacles.ts';
import { optionsOf } from './options.ts';
import { drawPieces, drawTraces, occupiedCells } from './pieces.ts';
import { drawHealth } from './roster.ts';

/** 15 cells by 13: room for the longest walk and the longest shot. */
const SCALE = 76;
const ROOM = { x: MARGIN, y: 136, width: 15 * SCALE, height: 13 * SCALE };

const isWalled = (edge: Edge): boolean => city.isWall(edge) || city.doorOn(edge) !== undefined;

function drawHeader(pen: Pen, position: Position, player: Player): void {
  const { turn } = position;
  const full = staminaOf(position, player);
  const stamina = turn.seat === player.seat ? turn.stamina : 0;
  const arms = armsOf(player);
  drawFigure(pen, { x: 62, y: 52, size: 80 }, figureOf(player));
  drawText(
    pen,
    t('cell-and-place', { cell: grid.name(player.cell), place: placeName(player.cell) }),
    120,
    54,
    {
      face: 'display',
      size: 52,
      maxWidth: 430,
    },
  );
  drawHealth(pen, player, { x: 580, y: 12, width: 280, height: 38 });
  drawPips(
    pen,
    { ...STAMINA, filled: stamina, total: Math.max(full, stamina) },
    { x: 580, y: 56, width: 280, height: 38 },
  );
  const width = drawStat(pen, GEAR_ICONS[arms.weapon], arms.weapon, 890, 54, { size: 44 });
  if (arms.dry > 0)
    drawStat(pen, GEAR_ICONS.ammo, ammoOf(player), 904 + width, 54, { size: 44, colour: COLOUR.paper });
}

/** The exits and the other players that lie out of view. */
function pointers(camera: Camera, position: Position, player: Player, names: readonly string[]): Callout[] {
  const exits = (player.status === 'living' ? openExits(position) : []).map((exit) => ({
    cell: at(city.exits[exit], 0),
    text: exitName(exit),
    icon: EXIT_ICONS[exit],
    colour: EXIT_COLOUR,
  }));
  const others = position.players.filter(isInPlay).map(({ seat, cell, character, status }) => ({
    cell,
    text: names[seat] ?? '',
    icon: status === 'zombie' ? 'shambling-zombie' : CHARACTER_ICONS[character],
    colour: seatStyle(seat).colour,
  }));
  return [...exits, ...others].filter(({ cell }) => !inView(camera, cell));
}

export function drawZoom(
  { view: { position }, events, names, moves }: PictureInput<View, Event>,
  player: Player,
): Drawing {
  const { reach, targets, named, callouts } = optionsOf(position, player, moves);
  const marked = callouts.map(({ cell }) => cell);
  // A tie can be about zombies on the far side of the city.
  const focus: Cell[] =
    position.question?.kind === 'tie' && marked.length > 0 ? marked : [player.cell, ...reach, ...targets];
  const camera = zoomOn(grid, ROOM, focus, SCALE);
  const pieces = occupiedCells(position);
  return picture(PICTURE_WIDTH, ROOM.y + ROOM.height + MARGIN + 2, (pen) => {
    drawHeader(pen, position, player);
    drawCoordinates(pen, camera, player.cell);
    through(pen, camera, () => {
      drawCity(pen, camera, position, () => {
        if (reach.length > 0) drawReach(pen, camera, [player.cell, ...reach], COLOUR.amber, isWalled);
      });
      drawTraces(pen, camera, position, events);
      const plain = reach.filter((cell) => !marked.includes(cell));
      const labels = [...callouts, ...pointers(camera, position, player, names)];
      const placed = placeCallouts(pen, camera, labels, obstaclesOf(pen, camera, position, events, plain));
      for (const cell of targets) drawTarget(pen, camera, cell);
      drawLeaders(pen, camera, placed, pieces);
      drawCellNames(pen, camera, plain);
      drawPieces(pen, camera, position, events, named);
      drawLabels(pen, camera, placed);
    });
  });
}
