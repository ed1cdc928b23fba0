import { Path2D } from '@napi-rs/canvas';
import {
  clipped,
  COLOUR,
  drawLayer,
  fillPath,
  halftone,
  inset,
  mix,
  roughBox,
  splatter,
  strokePath,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import type { CharacterId, Look, Pack } from '../../pack/index.ts';
import { HEAD, LIKENESSES, LIVING, NECK, SHOULDERS, UNDEAD, type Mark } from './likenesses.ts';

function paintMarks(pen: Pen, marks: readonly Mark[]): void {
  for (const [data, colour, width] of marks) {
    const path = new Path2D(data);
    if (width === undefined) fillPath(pen, path, colour);
    strokePath(pen, path, width === undefined ? COLOUR.ink : colour, width ?? 1.7);
  }
}

function paintPerson(pen: Pen, look: Look, zombie: boolean): void {
  const { skin, coat, behind, under, over } = LIKENESSES[look];
  const flesh = zombie ? mix(skin, COLOUR.bile, 0.8) : skin;
  const shade = mix(flesh, COLOUR.ink, 0.3);
  pen.lineCap = 'round';
  if (zombie) {
    pen.translate(50, 100);
    pen.rotate(0.13);
    pen.translate(-55, -98);
  }
  paintMarks(pen, [
    ...behind,
    [SHOULDERS, zombie ? mix(coat, COLOUR.ink, 0.35) : coat],
    [NECK, shade],
    [HEAD, flesh],
  ]);
  clipped(pen, new Path2D(HEAD), () =>
    halftone(pen, { x: 20, y: 18, width: 60, height: 70 }, shade, (across) => across * 3 - 1.7, 4),
  );
  paintMarks(pen, [...under, ...(zombie ? UNDEAD : LIVING), ...over]);
}

/** One side of a character card. The figure stands on the foot of the box and fills its height. */
export function drawPortrait(pack: Pack, pen: Pen, character: CharacterId, zombie: boolean, box: Box): void {
  const { look } = pack.characters.card(character);
  drawLayer(pen, `hide:portrait:${character}:${look}:${String(zombie)}`, box, (inner, own) => {
    const frame = roughBox(inset(own, 2), character, 2);
    const ground = zombie ? COLOUR.gore : COLOUR.paper;
    const scale = Math.min(own.height / 120, own.width / 86);
    fillPath(inner, frame, ground);
    clipped(inner, frame, () => {
      halftone(inner, own, mix(ground, COLOUR.ink, 0.3), (_, down) => down * 1.2 - 0.1, 9);
      if (zombie)
        splatter(
          inner,
          { x: own.width * 0.75, y: own.height * 0.2, size: own.width },
          COLOUR.blood,
          character,
        );
      inner.translate(own.width / 2 - 50 * scale, own.height - 118 * scale);
      inner.scale(scale, scale);
      paintPerson(inner, look, zombie);
    });
    strokePath(inner, frame, COLOUR.ink, 3);
  });
}
