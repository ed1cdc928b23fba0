import { at, word, type Text } from '../../../../engine/index.ts';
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
import { message, t } from '../../locales/index.ts';
import { ammoOf, armsOf } from '../../rules/combat/weapons.ts';
import { playerOf } from '../../rules/figures.ts';
import { nearestWay, type Way } from '../../rules/movement/ways.ts';
import { trackOf } from '../../rules/rounds/track.ts';
import { staminaOf } from '../../rules/rounds/turns.ts';
import { specialOf } from '../../rules/special.ts';
import type { Player, Position } from '../../state.ts';
import { openWays } from '../../wording/board.ts';
import { buildingName, exitName, itemName } from '../../wording/names.ts';
import { EXIT_COLOUR } from '../city/exits.ts';
import { figureOf, gearIcon, HEALTH, STAMINA } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

const BAR = 74;
const SIZE = TEXT_SIZE.body;

/** Between a panel's two bars. */
export const STAGE = { x: 0, y: BAR, width: PICTURE_WIDTH, height: PANEL_HEIGHT - 2 * BAR };

function drawVitals(pack: Pack, pen: Pen, position: Position, player: Player): void {
  const { turn, round } = position;
  const [y, size] = [BAR / 2, 50];
  const full = staminaOf(pack, position, player);
  const arms = armsOf(pack, player);
  const stats = [
    { ...HEALTH, value: `${player.health}/${pack.characters.get(player.character).health}` },
    { ...STAMINA, value: turn.seat === player.seat ? turn.stamina : full },
    { icon: gearIcon(pack, arms.weapon), colour: COLOUR.bone, value: word(itemName(pack, arms.weapon)) },
    ...(arms.dry > 0
      ? [{ icon: gearIcon(pack, pack.ammo), colour: COLOUR.paper, value: ammoOf(pack, player) }]
      : []),
  ];
  drawFigure(pen, { x: 44, y, size: 68 }, figureOf(pack, player));
  let x = 96;
  for (const { icon, value, colour } of stats) x += 26 + drawStat(pen, icon, value, x, y, { size, colour });
  const { last } = trackOf(pack, position);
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

function goalOf(pack: Pack, position: Position, player: Player, ways: readonly Way[]): string {
  if (player.status === 'zombie') return t('picture-goal-hunt');
  if (player.status === 'fled') return t('picture-goal-fled');
  if (player.status !== 'living') return t('picture-goal-fallen');
  const special = specialOf(pack, position);
  if (!special || position.special?.status === 'safe') return t('picture-goal-out');
  const fetching = ways.some(({ objective }) => objective.kind === 'errand');
  const stage = fetching ? 'fetch' : 'bring';
  return word(special[stage] ?? message(`picture-goal-${stage}`, { special: special.name }));
}

function drawPrey(pack: Pack, pen: Pen, box: Box, { seat, health, cell }: Player, name: string): void {
  const { y } = centreOf(box);
  let x =
    box.x +
    8 +
    drawTag(pen, name, box.x, y, { colour: seatStyle(seat).colour, size: SIZE, maxWidth: box.width - 180 });
  x += 10 + drawStat(pen, HEALTH.icon, health, x, y, { size: 42, colour: HEALTH.colour });
  drawText(pen, pack.grid.name(cell), x, y, { face: 'bold' });
}

function placeOf(pack: Pack, { objective }: Way): Text {
  if (objective.kind === 'exit') return exitName(objective.id);
  const cell = at(objective.cells, 0);
  const building = pack.city.buildingAt(cell);
  return building ? buildingName(pack, building.id) : pack.grid.name(cell);
}

function drawGoal(pack: Pack, pen: Pen, position: Position, player: Player, names: readonly string[]): void {
  const ways = openWays(pack, position, player);
  const y = PANEL_HEIGHT - BAR / 2;
  const title = {
    face: 'display',
    size: 44,
    colour: COLOUR.amber,
    maxWidth: PICTURE_WIDTH - 24 - ways.length * 310,
  } as const;
  const left = 32 + drawText(pen, goalOf(pack, position, player, ways), 14, y, title);
  const room = { x: left, y: y - BAR / 2, width: PICTURE_WIDTH - 10 - left, height: BAR };
  let { x } = room;
  ways.forEach((way, index) => {
    const { objective, steps } = way;
    if (objective.kind === 'prey') {
      drawPrey(
        pack,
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
      drawTag(pen, t('picture-way', { place: placeOf(pack, way), steps }), x, y, {
        colour,
        size: SIZE,
        maxWidth: PICTURE_WIDTH - 8 - x,
      });
  });
}

/** Every panel: how the player stands above the stage, and the goal below it. */
export function framed(
  pack: Pack,
  position: Position,
  player: Player,
  names: readonly string[],
  stage: (pen: Pen) => void,
): Drawing {
  return picture(PICTURE_WIDTH, PANEL_HEIGHT, (pen) => {
    stage(pen);
    drawVitals(pack, pen, position, player);
    drawGoal(pack, pen, position, player, names);
  });
}
