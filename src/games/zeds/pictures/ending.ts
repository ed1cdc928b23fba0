import { word, type PictureInput } from '../../../engine/index.ts';
import {
  centreOf,
  COLOUR,
  column,
  drawIcon,
  drawText,
  fillPath,
  mix,
  poster,
  roughBox,
  row,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, space, type SpaceId } from '../pack/map.ts';
import { epilogueOf, scoreOf } from '../rules/ending.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { endingTitle, verdict } from '../wording/ending.ts';
import { firstFallen, turningPoints } from '../wording/history.ts';
import { CODE_WIDTH, drawPlaceName, drawRoadSign, drawSpace, fillBox } from './ground.ts';
import { LANE_GAP } from './plan.ts';

const KEY_HEIGHT = 54;
const SIGN_HEIGHT = 54;
const SQUARE_HEIGHT = 140;
const TURN_WIDTH = 56;

function drawFallen(pack: Pack, pen: Pen, at: SpaceId, turn: number | undefined, box: Box): void {
  const { step, ground } = space(pack, at);
  const fell = turn !== undefined || ground === 'start';
  drawSpace(pack, pen, at, box, fell ? { ground: mix(COLOUR.blood, COLOUR.gore, step / pack.depth) } : {});
  drawPlaceName(pack, pen, at, box, box.width - CODE_WIDTH - TURN_WIDTH - 8);
  const { y } = centreOf(box);
  const right = box.x + box.width - 10;
  if (ground === 'start') drawIcon(pen, 'raise-zombie', { x: right - 22, y, size: 48 });
  else if (turn !== undefined)
    drawText(pen, String(turn), right, y, { face: 'display', size: 42, align: 'right' });
}

function drawSquare(pack: Pack, pen: Pen, position: Position, box: Box): void {
  const won = position.result === 'won';
  const style = {
    align: 'center',
    colour: won ? COLOUR.ink : COLOUR.bone,
    maxWidth: box.width - 40,
  } as const;
  const { x } = centreOf(box);
  fillPath(pen, roughBox(box, 'square', 3), won ? COLOUR.paper : COLOUR.blood);
  drawText(pen, word(epilogueOf(pack, position).name), x, box.y + 46, {
    ...style,
    face: 'display',
    size: 58,
  });
  const tally = t('picture-tally', {
    score: scoreOf(pack, position),
    kills: position.kills,
    camp: position.camp.length,
  });
  drawText(pen, tally, x, box.y + 106, { ...style, face: 'bold' });
}

/** How far each road fell, and when. */
function drawSiege(pack: Pack, pen: Pen, { view, events }: PictureInput<View, Event>, box: Box): void {
  const fallen = firstFallen(events);
  const top = box.y + KEY_HEIGHT + SIGN_HEIGHT;
  const square = { ...box, y: box.y + box.height - SQUARE_HEIGHT, height: SQUARE_HEIGHT };
  fillBox(pen, box, COLOUR.ink);
  drawText(pen, t('picture-fallen'), centreOf(box).x, box.y + KEY_HEIGHT / 2, {
    align: 'center',
    colour: COLOUR.ash,
    maxWidth: box.width,
  });
  pack.roads.forEach((road, index) => {
    const lane = column({ ...box, y: top, height: square.y - top }, index, pack.roads.length, LANE_GAP);
    drawRoadSign(pack, pen, road, { ...lane, y: top - SIGN_HEIGHT, height: SIGN_HEIGHT });
    for (const at of roadOf(pack, road).spaces)
      drawFallen(pack, pen, at, fallen.get(at), row(lane, pack.depth - space(pack, at).step, pack.depth));
  });
  drawSquare(pack, pen, view.position, square);
}

export function drawEnding(pack: Pack, input: PictureInput<View, Event>): Drawing {
  const { position } = input.view;
  const won = position.result === 'won';
  return poster({
    title: endingTitle(position),
    icon: won ? 'tank' : 'shambling-zombie',
    colour: won ? COLOUR.bile : COLOUR.blood,
    verdict: verdict(pack, position),
    scene: (pen, box) => drawSiege(pack, pen, input, box),
    moments: turningPoints(pack, input.events).map(({ turn, text }) => ({
      when: t('picture-turn', { turn }),
      text,
    })),
  });
}
