import { at, type Message } from '../../../../engine/index.ts';
import { drawFigure } from '../../../../render/board/index.ts';
import {
  centreOf,
  COLOUR,
  column,
  drawStat,
  drawTag,
  drawText,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  seatStyle,
  TEXT_SIZE,
  type Box,
  type Drawing,
  type Pen,
} from '../../../../render/index.ts';
import { CHARACTERS } from '../../components/characters.ts';
import { city, grid } from '../../components/city.ts';
import { trackOf } from '../../components/track.ts';
import { t } from '../../locales/index.ts';
import { ammoOf, armsOf } from '../../rules/combat/weapons.ts';
import { playerOf } from '../../rules/figures.ts';
import { nearestWay, type Way } from '../../rules/movement/ways.ts';
import { staminaOf } from '../../rules/rounds/turns.ts';
import { specialOf } from '../../rules/special.ts';
import type { Player, Position } from '../../state.ts';
import { openWays } from '../../wording/board.ts';
import { buildingName, exitName } from '../../wording/names.ts';
import { figureOf, GEAR_ICONS, HEALTH, STAMINA } from '../emblems.ts';
import { EXIT_COLOUR } from '../city/exits.ts';

const BAR = 74;
const SIZE = TEXT_SIZE.body;

/** Between a panel's two bars. */
export const STAGE = { x: 0, y: BAR, width: PICTURE_WIDTH, height: PANEL_HEIGHT - 2 * BAR };

function drawVitals(pen: Pen, position: Position, player: Player): void {
  const { turn, round, rules } = position;
  const [y, size] = [BAR / 2, 50];
  const full = staminaOf(position, player);
  const arms = armsOf(player);
  const stats = [
    { ...HEALTH, value: `${player.health}/${CHARACTERS[player.character].health}` },
    { ...STAMINA, value: turn.seat === player.seat ? turn.stamina : full },
    { icon: GEAR_ICONS[arms.weapon], colour: COLOUR.bone, value: t(`item-${arms.weapon}`) },
    ...(arms.dry > 0 ? [{ icon: GEAR_ICONS.ammo, colour: COLOUR.paper, value: ammoOf(player) }] : []),
  ];
  drawFigure(pen, { x: 44, y, size: 68 }, figureOf(player));
  let x = 96;
  for (const { icon, value, colour } of stats) x += 26 + drawStat(pen, icon, value, x, y, { size, colour });
  const { last } = trackOf(rules);
  const bombs = round >= last ? t('picture-bombs-due') : t('picture-bombs-after', { round: last });
  const colour = round >= last - 2 ? COLOUR.flare : COLOUR.slate;
  const right = PICTURE_WIDTH - 10;
  drawTag(pen, bombs, right, y, {
    align: 'right',
    icon: 'falling-bomb',
    size: SIZE,
    colour,
    maxWidth: right - x,
  });
}

function goalOf(position: Position, player: Player, ways: readonly Way[]): string {
  if (player.status === 'zombie') return t('picture-goal-hunt');
  const special = specialOf(position);
  if (!special || position.special?.status === 'safe') return t('picture-goal-out');
  const fetching = ways.some(({ objective }) => objective.kind === 'errand');
  return t(fetching ? 'picture-goal-fetch' : 'picture-goal-bring', { special: special.id });
}

function drawPrey(pen: Pen, box: Box, { seat, health, cell }: Player, name: string): void {
  const { y } = centreOf(box);
  let x =
    box.x +
    8 +
    drawTag(pen, name, box.x, y, { colour: seatStyle(seat).colour, size: SIZE, maxWidth: box.width - 180 });
  x += 10 + drawStat(pen, HEALTH.icon, health, x, y, { size: 42, colour: HEALTH.colour });
  drawText(pen, grid.name(cell), x, y, { face: 'bold' });
}

function placeOf({ objective }: Way): string | Message {
  if (objective.kind === 'exit') return exitName(objective.id);
  const cell = at(objective.cells, 0);
  const building = city.buildingAt(cell);
  return building ? buildingName(building.id) : grid.name(cell);
}

function drawGoal(pen: Pen, position: Position, player: Player, names: readonly string[]): void {
  const ways = openWays(position, player);
  const y = PANEL_HEIGHT - BAR / 2;
  const title = {
    face: 'display',
    size: 44,
    colour: COLOUR.amber,
    maxWidth: PICTURE_WIDTH - 24 - ways.length * 310,
  } as const;
  const left = 32 + drawText(pen, goalOf(position, player, ways), 14, y, title);
  const room = { x: left, y: y - BAR / 2, width: PICTURE_WIDTH - 10 - left, height: BAR };
  let { x } = room;
  ways.forEach((way, index) => {
    const { objective, steps } = way;
    if (objective.kind === 'prey') {
      drawPrey(
        pen,
        column(room, index, ways.length, 10),
        playerOf(position, objective.seat),
        names[objective.seat] ?? '',
      );
      return;
    }
    const colour = way === nearestWay(ways) ? EXIT_COLOUR : COLOUR.slate;
    x +=
      10 +
      drawTag(pen, t('picture-way', { place: placeOf(way), steps }), x, y, {
        colour,
        size: SIZE,
        maxWidth: PICTURE_WIDTH - 8 - x,
      });
  });
}

/** Every panel: how the player stands above the stage, and the goal below it. */
export function framed(
  position: Position,
  player: Player,
  names: readonly string[],
  stage: (pen: Pen) => void,
): Drawing {
  return picture(PICTURE_WIDTH, PANEL_HEIGHT, (pen) => {
    stage(pen);
    drawVitals(pen, position, player);
    drawGoal(pen, position, player, names);
  });
}
