import { at, seatsOf, type Seat } from '../../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawIcon,
  drawPanel,
  drawSeatName,
  drawStat,
  drawTag,
  drawText,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { holdsTarget, noiseAt } from '../../rules/noise.ts';
import { isZombie } from '../../rules/seating.ts';
import { starsAt } from '../../rules/winning.ts';
import { goalText, roundsLeftText } from '../../wording/goal.ts';
import { ICON } from './card-faces.ts';
import { drawGear, edgeOf, type Input } from './seats.ts';
import { GAP, type Band } from './sheet.ts';

/** What wins, who leads and how long is left. */
export function goalBand(pack: Pack, { view, names }: Input): Band {
  const { position } = view;
  const note = position.over ? t('picture-over') : roundsLeftText(view);
  return {
    height: 84,
    draw(pen, box) {
      const y = box.y + box.height / 2;
      drawPanel(pen, box, { colour: COLOUR.gore });
      const colour = position.cardsLeft === 0 ? COLOUR.amber : COLOUR.ink;
      const taken = drawTag(pen, note, box.x + box.width - 16, y, { size: 38, align: 'right', colour });
      drawText(
        pen,
        goalText(pack, view, (seat) => at(names, seat)),
        box.x + 20,
        y,
        {
          face: 'bold',
          size: 44,
          minSize: 36,
          maxWidth: box.width - taken - 50,
        },
      );
    },
  };
}

function drawStanding(
  pack: Pack,
  pen: Pen,
  { view: { position }, names }: Input,
  seat: Seat,
  box: Box,
): void {
  const player = at(position.players, seat);
  const [x, y, right] = [box.x + 12, box.y + 90, box.x + box.width - 10];
  drawPanel(pen, box, { edge: edgeOf(pack, position, seat) });
  drawSeatName(pen, seat, at(names, seat), x - 4, box.y + 36, { maxWidth: box.width - 16 });
  if (isZombie(player)) {
    drawIcon(pen, ICON.horde, { x: x + 22, y, size: 44 }, { colour: COLOUR.bile });
    drawText(pen, t('picture-zombie'), x + 50, y, { colour: COLOUR.bile, maxWidth: right - x - 50 });
    return;
  }
  let end =
    x +
    12 +
    drawStat(pen, ICON.star, starsAt(pack, position, seat), x, y, { size: 40, colour: COLOUR.amber });
  if (player.played.length > 0) {
    const colour = holdsTarget(position, seat) ? COLOUR.flare : COLOUR.bone;
    end += 12 + drawStat(pen, ICON.noise, noiseAt(pack, position, seat), end, y, { size: 40, colour });
  }
  drawGear(pack, pen, player.loot, { x: end, y: y - 20, width: right - end, height: 40 });
}

/** Every seat's stars and noise in one line. Seats keep their places all game. */
export function standingsBand(pack: Pack, input: Input): Band {
  const { length } = input.view.position.players;
  return {
    height: 124,
    draw: (pen, box) =>
      seatsOf(length).forEach((seat) => drawStanding(pack, pen, input, seat, column(box, seat, length, GAP))),
  };
}
