import { at, type Names, type PictureInput } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import {
  drawFigure,
  drawTrail,
  regionOf,
  spotOf,
  wholeBoard,
  type Camera,
} from '../../../render/board/index.ts';
import {
  centreOf,
  COLOUR,
  drawPanel,
  drawSeatBadge,
  drawTag,
  drawText,
  drawToken,
  fillPath,
  mix,
  poster,
  row,
  TEXT_SIZE,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { cardLives, routeTaken, turningPoints, type CardLife } from '../history.ts';
import { t } from '../locales/index.ts';
import { EXITS } from '../pack/index.ts';
import { isRubble } from '../rules/movement/ground.ts';
import { verdictOf } from '../rules/rounds/victory.ts';
import type { Player, Position } from '../state.ts';
import type { Hands, View } from '../view.ts';
import { verdictText, winnersText } from '../wording/ending.ts';
import { VERDICTS } from './board.ts';
import { EXIT_COLOUR } from './city/exits.ts';
import { trailColour } from './city/pieces.ts';
import { EXIT_ICONS, figureOf, INFECTION } from './emblems.ts';
import { fateOf } from './roster.ts';
import type { Pack } from '../pack/index.ts';

const MAP = { width: 780, height: 572 };
const SIZE = TEXT_SIZE.body;

/** The city as flat blocks, so that the routes are all that catches the eye. */
function drawPlan(pack: Pack, pen: Pen, camera: Camera, position: Position): void {
  const fill = (colour: string, covers: (cell: Cell) => boolean): void => {
    fillPath(pen, regionOf(camera, pack.grid.cells.filter(covers)), colour);
  };
  fill(position.ending === 'bombed' ? COLOUR.gore : COLOUR.smoke, () => true);
  fill(COLOUR.soot, (cell) => pack.city.buildingAt(cell) !== undefined || isRubble(pack, position, cell));
  fill(COLOUR.slate, (cell) => position.buildings[pack.city.buildingAt(cell)?.id ?? -1]?.explored === true);
  fill(mix(COLOUR.steel, COLOUR.ink, 0.6), (cell) => pack.city.terrain(cell) === 'water');
  for (const exit of EXITS)
    drawToken(
      pen,
      { colour: EXIT_COLOUR, icon: EXIT_ICONS[exit] },
      { ...spotOf(camera, at(pack.city.exits[exit], 0)), size: 60 },
    );
}

function drawRoutes(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  { players }: Position,
  events: readonly Event[],
): void {
  // Friends walk the same streets, so each has a lane of their own.
  const laneOf = ({ seat }: Player, gap: number): Camera => {
    const shift = (seat - (players.length - 1) / 2) * gap;
    return { ...camera, origin: { x: camera.origin.x + shift, y: camera.origin.y + shift } };
  };
  for (const player of players)
    drawTrail(pen, laneOf(player, 8), routeTaken(events, player.seat), trailColour(player.seat), 0.22);
  for (const player of players) {
    const { x } = spotOf(laneOf(player, 30), player.cell);
    drawFigure(pen, { x, y: spotOf(camera, player.cell).y, size: 46 }, figureOf(pack, player));
  }
}

function drawFate(pen: Pen, box: Box, player: Player, name: string, won: boolean): void {
  const { y } = centreOf(box);
  const [left, maxWidth] = [box.x + 16, box.width - 32];
  const fate = fateOf(player) ?? { text: t('picture-left-behind'), colour: COLOUR.smoke };
  drawPanel(pen, box, won ? { edge: COLOUR.amber, colour: COLOUR.slate } : {});
  drawSeatBadge(pen, player.seat, { x: left + 26, y: y - 30, size: 52 });
  drawText(pen, name, left + 62, y - 30, { face: 'bold', size: 42, maxWidth: maxWidth - 62 });
  drawTag(pen, fate.text, left, y + 32, { colour: fate.colour, size: SIZE, maxWidth });
}

/** More cards than this in a row have room for fewer words. */
const ROOMY_CARDS = 2;

function drawCards(pen: Pen, box: Box, players: readonly Player[], lives: readonly CardLife[]): void {
  drawPanel(pen, box);
  const [left, right] = [box.x + 20, box.x + box.width - 12];
  drawText(pen, t('picture-cards-key'), left, box.y + 28, {
    colour: COLOUR.ash,
    face: 'bold',
    maxWidth: right - left,
  });
  const pitch = (box.height - 56) / players.length;
  const size = Math.min(SIZE, Math.floor(pitch / 1.5));
  for (const { seat } of players) {
    const y = box.y + 50 + pitch * (seat + 0.5);
    const own = lives.filter((life) => life.seat === seat);
    drawSeatBadge(pen, seat, { x: left + 26, y, size: Math.min(52, pitch - 4) });
    let x = left + 64;
    if (own.length === 0) drawText(pen, t('picture-cards-none'), x, y, { size });
    own.forEach(({ card, dealt, revealed }, number) => {
      const look = card === 'infected' ? INFECTION : { colour: COLOUR.paper };
      const text = t(own.length > ROOMY_CARDS ? 'picture-card-brief' : 'picture-card-life', {
        card,
        dealt,
        revealed,
      });
      x += 8 + drawTag(pen, text, x, y, { ...look, size, maxWidth: (right - x) / (own.length - number) });
    });
  }
}

export function drawPoster(
  pack: Pack,
  { view: { position }, events, names }: PictureInput<View, Event>,
  hands: Hands,
): Drawing {
  const nameOf: Names = (seat) => names[seat] ?? '';
  const { side, winners } = verdictOf(pack, position, hands);
  return poster({
    ...VERDICTS[side],
    title: winnersText(pack, position, hands, nameOf),
    verdict: verdictText(pack, position, hands, nameOf),
    moments: turningPoints(pack, events, nameOf).map(({ round, text }) => ({
      when: t('heading-round', { round }),
      text,
    })),
    scene(pen, box) {
      const camera = wholeBoard(pack.grid, { ...box, ...MAP });
      drawPlan(pack, pen, camera, position);
      drawRoutes(pack, pen, camera, position, events);
      const beside = {
        ...box,
        x: box.x + MAP.width + 12,
        width: box.width - MAP.width - 12,
        height: MAP.height,
      };
      for (const player of position.players)
        drawFate(
          pen,
          row(beside, player.seat, position.players.length, 6),
          player,
          nameOf(player.seat),
          winners.includes(player.seat),
        );
      drawCards(
        pen,
        { ...box, y: box.y + MAP.height + 8, height: box.height - MAP.height - 8 },
        position.players,
        cardLives(events, hands),
      );
    },
  });
}
