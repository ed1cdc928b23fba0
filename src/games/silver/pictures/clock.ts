import {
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
} from '../../../render/index.ts';
import { NO_TIME_DECK, trackOf } from '../components/track.ts';
import type { Position } from '../state.ts';
import { INFECTION } from './emblems.ts';

function paintTrack(pen: Pen, box: Box, { rules, round }: Position): void {
  const { last, marks } = trackOf(rules);
  const spaces = last + NO_TIME_DECK.length;
  const bar = { ...box, x: 20, y: box.height - 32, width: box.width - 40, height: 30 };
  for (let space = 0; space < spaces; space++) {
    const marked = marks.some((mark) => mark.round === space);
    const ahead = space > last ? COLOUR.blood : marked ? COLOUR.bile : COLOUR.ash;
    const slot = column(bar, space, spaces, 3);
    fillPath(
      pen,
      roughBox(slot, `round ${space}`, 2),
      space < round ? COLOUR.slate : space === round ? COLOUR.amber : ahead,
    );
    const { x } = centreOf(slot);
    if (Math.abs(space - round) * slot.width < 36) continue;
    if (marked)
      drawText(pen, String(space), x, 22, {
        face: 'display',
        align: 'center',
        size: 30,
        colour: space < round ? COLOUR.smoke : COLOUR.bile,
      });
    if (space === last + 3) drawIcon(pen, 'falling-bomb', { x, y: 20, size: 36 }, { colour: COLOUR.flare });
  }
  pen.translate(centreOf(column(bar, Math.min(round, spaces - 1), spaces, 3)).x, 24);
  pen.rotate(Math.PI / 4);
  paintIcon(pen, 'jet-fighter', { x: 0, y: 0, size: 44 }, { colour: COLOUR.amber, outline: COLOUR.ink });
}

/** The round, the jet's way along the track to the rounds when the bombs may fall, and the infection level. */
export function drawClock(pen: Pen, box: Box, position: Position): void {
  const { round, level, rules } = position;
  const { y } = centreOf(box);
  const late = round > trackOf(rules).last;
  drawText(pen, `Round ${round}`, box.x, y + 4, {
    face: 'display',
    size: 60,
    maxWidth: 210,
    colour: late ? COLOUR.flare : COLOUR.bone,
  });
  const track = { ...box, x: box.x + 210, width: box.width - 350 };
  drawLayer(pen, `silver:track:${rules.short}:${round}`, track, (inner, own) =>
    paintTrack(inner, own, position),
  );
  drawStat(pen, INFECTION.icon, level, box.x + box.width - 130, y + 4, {
    size: 56,
    colour: INFECTION.colour,
  });
}
