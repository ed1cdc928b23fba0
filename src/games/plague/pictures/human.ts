import { overlap, spotOf, type Camera } from '../../../render/board/index.ts';
import {
  boxAround,
  COLOUR,
  drawLayer,
  drawText,
  fillDisc,
  pitch,
  seatStyle,
  type Pen,
  type Spot,
} from '../../../render/index.ts';
import { initialOf } from '../names.ts';
import { FULL_LIVES } from '../rules/editions.ts';
import { isAlive, isConscious } from '../rules/figures.ts';
import { estateOf } from '../rules/setting.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { carCentre } from './house.ts';
import type { Pack } from '../pack/index.ts';

const TURN = 2 * Math.PI;
const GAP = 0.07;
/** In cells. */
const HUMAN_SIZE = 1.06;

const disc = (size: number): Spot => ({ x: 0, y: 0, size });

/** Around 0, 0 and 100 wide. The rim has an arc of the player's colour for each life. */
function paintHuman(pack: Pack, pen: Pen, human: Human): void {
  const conscious = isConscious(human);
  fillDisc(pen, disc(100), COLOUR.ink);
  pen.lineWidth = 8;
  pen.strokeStyle = seatStyle(human.seat).colour;
  for (let life = 0; life < human.lives; life++) {
    const start = (life / FULL_LIVES - 0.25) * TURN;
    pen.beginPath();
    pen.arc(0, 0, 43.5, start + GAP, start + TURN / FULL_LIVES - GAP);
    pen.stroke();
  }
  if (conscious) {
    fillDisc(pen, disc(75), COLOUR.bone);
  } else {
    fillDisc(pen, disc(92), isAlive(human) ? COLOUR.bone : COLOUR.smoke);
    fillDisc(pen, disc(80), isAlive(human) ? COLOUR.gore : COLOUR.soot);
  }
  const colour = conscious ? COLOUR.ink : isAlive(human) ? COLOUR.bone : COLOUR.ash;
  drawText(pen, initialOf(pack, human), 0, 0, { face: 'bold', align: 'center', size: 74, colour });
}

/** One player may run four humans, so a piece shows its initial rather than its seat's symbol. */
export function drawHuman(pack: Pack, pen: Pen, spot: Spot, human: Human): void {
  const key = `plague:${initialOf(pack, human)}:${human.seat}:${human.lives}:${isAlive(human)}`;
  drawLayer(pen, key, boxAround(spot), (inner, own) => {
    inner.translate(own.width / 2, own.height / 2);
    inner.scale(own.width / 100, own.height / 100);
    paintHuman(pack, inner, human);
  });
}

/** Where the humans in view are drawn. Those in the car sit in a row. */
export function humanSpots(pack: Pack, camera: Camera, view: View): { human: Human; spot: Spot }[] {
  const aboard = view.humans.filter(({ where }) => where === 'car');
  const { x, y } = carCentre(camera, estateOf(pack, view));
  const size = Math.round(camera.scale * HUMAN_SIZE);
  const step = pitch(size * 4.4, aboard.length, size, 2);
  return [
    ...view.humans
      .filter(({ where }) => where === 'ground')
      .map((human) => ({ human, spot: spotOf(camera, human.at, HUMAN_SIZE) })),
    ...aboard.map((human, index) => ({
      human,
      spot: { x: x + (index - (aboard.length - 1) / 2) * step, y, size },
    })),
  ].filter(({ spot }) => overlap(boxAround({ ...spot, size: 1 }), camera.frame) > 0);
}
