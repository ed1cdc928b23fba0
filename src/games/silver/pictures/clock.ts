import {
  boxAround,
  centreOf,
  COLOUR,
  column,
  drawIcon,
  drawLayer,
  drawStat,
  drawText,
  fillPath,
  paintIcon,
  roughBox,
  type Box,
  type Pen,
  type Spot,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { noTimeDeck, trackOf } from '../rules/rounds/track.ts';
import type { Position } from '../state.ts';
import { INFECTION } from './emblems.ts';
import type { Pack } from '../pack/index.ts';

function drawTrack(pack: Pack, pen: Pen, box: Box, position: Position): void {
  const { round } = position;
  const { last, marks } = trackOf(pack, position);
  const spaces = last + noTimeDeck(pack, position).length;
  const bar = { x: box.x + 20, y: box.y + box.height - 32, width: box.width - 40, height: 30 };
  const above = box.y + 22;
  for (let space = 0; space < spaces; space++) {
    const marked = marks.some((mark) => mark.round === space);
    const ahead = space > last ? COLOUR.blood : marked ? COLOUR.bile : COLOUR.ash;
    const colour = space < round ? COLOUR.slate : space === round ? COLOUR.amber : ahead;
    const slot = column(bar, space, spaces, 3);
    drawLayer(pen, `silver:round:${colour}`, slot, (inner, own) =>
      fillPath(inner, roughBox(own, colour, 2), colour),
    );
    const { x } = centreOf(slot);
    if (space === round) drawJet(pen, { x, y: above, size: 56 });
    if (Math.abs(space - round) * slot.width < 36) continue;
    if (marked)
      drawText(pen, String(space), x, above, {
        face: 'display',
        align: 'center',
        size: 30,
        colour: space < round ? COLOUR.smoke : colour,
      });
    if (space === Math.floor((last + spaces) / 2))
      drawIcon(pen, 'falling-bomb', { x, y: above, size: 36 }, { colour: COLOUR.flare });
  }
}

function drawJet(pen: Pen, spot: Spot): void {
  drawLayer(pen, 'silver:jet', boxAround(spot), (inner, own) => {
    inner.translate(own.width / 2, own.height / 2);
    inner.rotate(Math.PI / 4);
    paintIcon(inner, 'jet-fighter', { x: 0, y: 0, size: spot.size * 0.78 }, { colour: COLOUR.amber });
  });
}

/** The round, the jet's way along the track to the rounds when the bombs may fall, and the infection level. */
export function drawClock(pack: Pack, pen: Pen, box: Box, position: Position): void {
  const { round, level } = position;
  const { y } = centreOf(box);
  const late = round > trackOf(pack, position).last;
  drawText(pen, t('heading-round', { round }), box.x, y + 4, {
    face: 'display',
    size: 60,
    maxWidth: 210,
    colour: late ? COLOUR.flare : COLOUR.bone,
  });
  const track = { ...box, x: box.x + 210, width: box.width - 350 };
  drawTrack(pack, pen, track, position);
  drawStat(pen, INFECTION.icon, level, box.x + box.width - 130, y + 4, {
    size: 56,
    colour: INFECTION.colour,
  });
}
