import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  drawAfresh,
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
import { counterOf } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { isHero, isReduced, stepsLeft, strengthOf } from '../rules/pieces.ts';
import type { Foe, Unit } from '../state.ts';
import { shortOf } from '../wording/names.ts';
import { fillBox } from './ground.ts';

export type Standing = Unit | Foe;

const PIP = 13;
const FIGURE_WIDTH = 24;

const ZED_INK = mix(COLOUR.blood, COLOUR.gore, 0.3);
export const CIVILIAN_INK = mix(COLOUR.steel, COLOUR.bone, 0.25);

/** Pale, since a thin red figure is lost on a phone. */
const REDUCED_INK = mix(COLOUR.flare, COLOUR.bone, 0.5);

function groundOf(pack: Pack, piece: Standing): string {
  if (stepsLeft(pack, piece) <= 0) return COLOUR.ash;
  if ('traits' in piece) return piece.id === 'raiders' ? COLOUR.bruise : ZED_INK;
  return isHero(pack, piece) ? COLOUR.amber : CIVILIAN_INK;
}

function paintCounter(pack: Pack, pen: Pen, piece: Standing, name: string, own: Box): void {
  const { steps } = counterOf(pack, piece.id);
  const y = own.height / 2;
  const pips = own.width - Math.ceil(steps / 2) * PIP - 3;
  const figure = pips - FIGURE_WIDTH;
  const size = Math.min(TEXT_SIZE.body, own.height - 2);
  fillBox(pen, own, COLOUR.ink);
  fillBox(pen, { ...own, width: figure - 2 }, groundOf(pack, piece));
  const colour = 'traits' in piece ? COLOUR.bone : COLOUR.ink;
  drawText(pen, name, 6, y, { face: 'bold', size, minSize: 24, colour, maxWidth: figure - 14 });
  drawText(pen, String(strengthOf(pack, piece)), figure + FIGURE_WIDTH / 2 - 1, y, {
    face: 'bold',
    align: 'center',
    size: size + 4,
    colour: isReduced(pack, piece) ? REDUCED_INK : COLOUR.bone,
  });
  for (let pip = 0; pip < stepsLeft(pack, piece); pip++) {
    const spot = { x: pips + (Math.floor(pip / 2) + 0.5) * PIP, y: y + ((pip % 2) - 0.5) * PIP };
    fillDisc(pen, { ...spot, size: PIP - 2 }, COLOUR.bone);
  }
}

/** A counter is one line, since buttons call it by name: its name, its strength and a dot for each hit that it can take. */
export function drawCounter(pack: Pack, pen: Pen, piece: Standing, box: Box, chosen = false): void {
  const name = word(shortOf(pack, piece.id));
  if (chosen) fillPath(pen, roughBox(inset(box, -7), piece.id, 1), COLOUR.bile);
  drawAfresh(pen, box, (inner, own) => paintCounter(pack, inner, piece, name, own));
}
