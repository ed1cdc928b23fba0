import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  drawLayer,
  drawText,
  fillDisc,
  fillPath,
  inset,
  mix,
  roughBox,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { COUNTERS } from '../components/counters.ts';
import { isHero, isReduced, stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, Unit } from '../state.ts';
import { shortOf } from '../wording/names.ts';
import { fillBox } from './ground.ts';

export type Counter = Unit | Foe;

const PIP = 13;
const FIGURE_WIDTH = 24;

const ZED_INK = mix(COLOUR.blood, COLOUR.gore, 0.3);
export const CIVILIAN_INK = mix(COLOUR.steel, COLOUR.bone, 0.25);

/** Pale, since a thin red figure is lost on a phone. */
const REDUCED_INK = mix(COLOUR.flare, COLOUR.bone, 0.5);

function groundOf(piece: Counter): string {
  if (stepsLeft(piece) <= 0) return COLOUR.ash;
  if ('traits' in piece) return piece.id === 'raiders' ? COLOUR.bruise : ZED_INK;
  return isHero(piece) ? COLOUR.amber : CIVILIAN_INK;
}

function paintCounter(pen: Pen, piece: Counter, name: string, own: Box): void {
  const { steps } = COUNTERS[piece.id];
  const y = own.height / 2;
  const pips = own.width - Math.ceil(steps / 2) * PIP - 3;
  const figure = pips - FIGURE_WIDTH;
  const size = Math.min(TEXT_SIZE.body, own.height - 2);
  fillBox(pen, own, COLOUR.ink);
  fillBox(pen, { ...own, width: figure - 2 }, groundOf(piece));
  const colour = 'traits' in piece ? COLOUR.bone : COLOUR.ink;
  drawText(pen, name, 6, y, { face: 'bold', size, minSize: 24, colour, maxWidth: figure - 10 });
  drawText(pen, String(strengthOf(piece)), figure + FIGURE_WIDTH / 2 - 1, y, {
    face: 'bold',
    align: 'center',
    size: size + 4,
    colour: isReduced(piece) ? REDUCED_INK : COLOUR.bone,
  });
  for (let pip = 0; pip < stepsLeft(piece); pip++) {
    const spot = { x: pips + (Math.floor(pip / 2) + 0.5) * PIP, y: y + ((pip % 2) - 0.5) * PIP };
    fillDisc(pen, { ...spot, size: PIP - 2 }, COLOUR.bone);
  }
}

/** A counter is one line, since buttons call it by name: its name, its strength and a dot for each hit that it can take. */
export function drawCounter(pen: Pen, piece: Counter, box: Box, chosen = false): void {
  const name = word(shortOf(piece.id));
  if (chosen) fillPath(pen, roughBox(inset(box, -7), piece.id, 1), COLOUR.bile);
  drawLayer(pen, `zeds:counter:${piece.id}:${piece.hits}:${name}`, box, (inner, own) =>
    paintCounter(inner, piece, name, own),
  );
}
