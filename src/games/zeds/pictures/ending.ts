import type { PictureInput } from '../../../engine/index.ts';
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
import { ROADS, space, spaceOn, START_STEP, type SpaceId } from '../components/map.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { epilogueOf, scoreOf } from '../rules/ending.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { endingTitle, verdict } from '../wording/ending.ts';
import { firstFallen, turningPoints } from '../wording/history.ts';
import { CODE_WIDTH, drawPlaceName, drawRoadSign, drawSpace, fillBox } from './ground.ts';
import { LANE_GAP, STEPS_INWARD } from './plan.ts';

const KEY_HEIGHT = 54;
const SIGN_HEIGHT = 54;
const SQUARE_HEIGHT = 140;
const TURN_WIDTH = 56;

function drawFallen(pen: Pen, at: SpaceId, turn: number | undefined, box: Box): void {
  const { step } = space(at);
  const fell = turn !== undefined || step === START_STEP;
  drawSpace(pen, at, box, fell ? { ground: mix(COLOUR.blood, COLOUR.gore, step / START_STEP) } : {});
  drawPlaceName(pen, at, box, box.width - CODE_WIDTH - TURN_WIDTH - 8);
  const { y } = centreOf(box);
  const right = box.x + box.width - 10;
  if (step === START_STEP) drawIcon(pen, 'raise-zombie', { x: right - 22, y, size: 48 });
  else if (turn !== undefined)
    drawText(pen, String(turn), right, y, { face: 'display', size: 42, align: 'right' });
}

function drawSquare(pen: Pen, position: Position, box: Box): void {
  const won = position.result === 'won';
  const style = {
    align: 'center',
    colour: won ? COLOUR.ink : COLOUR.bone,
    maxWidth: box.width - 40,
  } as const;
  const { x } = centreOf(box);
  fillPath(pen, roughBox(box, 'square', 3), won ? COLOUR.paper : COLOUR.blood);
  drawText(pen, t(`epilogue-${epilogueOf(position).id}`), x, box.y + 46, {
    ...style,
    face: 'display',
    size: 58,
  });
  const tally = t('picture-tally', {
    score: scoreOf(position),
    kills: position.kills,
    camp: position.camp.length,
  });
  drawText(pen, tally, x, box.y + 106, { ...style, face: 'bold' });
}

/** How far each road fell, and when. */
function drawSiege(pen: Pen, { view, events }: PictureInput<View, Event>, box: Box): void {
  const fallen = firstFallen(events);
  const top = box.y + KEY_HEIGHT + SIGN_HEIGHT;
  const square = { ...box, y: box.y + box.height - SQUARE_HEIGHT, height: SQUARE_HEIGHT };
  fillBox(pen, box, COLOUR.ink);
  drawText(pen, t('picture-fallen'), centreOf(box).x, box.y + KEY_HEIGHT / 2, {
    align: 'center',
    colour: COLOUR.ash,
    maxWidth: box.width,
  });
  ROADS.forEach((road, index) => {
    const lane = column({ ...box, y: top, height: square.y - top }, index, ROADS.length, LANE_GAP);
    drawRoadSign(pen, road, { ...lane, y: top - SIGN_HEIGHT, height: SIGN_HEIGHT });
    STEPS_INWARD.forEach((step, place) => {
      const at = spaceOn(road, step);
      drawFallen(pen, at, fallen.get(at), row(lane, place, START_STEP));
    });
  });
  drawSquare(pen, view.position, square);
}

export function drawEnding(input: PictureInput<View, Event>): Drawing {
  const { position } = input.view;
  const won = position.result === 'won';
  return poster({
    title: endingTitle(position),
    icon: won ? 'tank' : 'shambling-zombie',
    colour: won ? COLOUR.bile : COLOUR.blood,
    verdict: verdict(position),
    scene: (pen, box) => drawSiege(pen, input, box),
    moments: turningPoints(input.events).map(({ turn, text }) => ({
      when: t('picture-turn', { turn }),
      text,
    })),
  });
}
