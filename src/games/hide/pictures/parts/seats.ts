import { at, type PictureInput, type Seat } from '../../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawCard,
  drawIcon,
  drawPanel,
  drawSeatName,
  drawStat,
  drawTag,
  drawText,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { LootId, Pack } from '../../pack/index.ts';
import { gearOf, starsOf } from '../../rules/loot.ts';
import { holdsTarget, noiseAt } from '../../rules/noise.ts';
import { questionFor } from '../../rules/round.ts';
import { isZombie } from '../../rules/seating.ts';
import { winnersOf } from '../../rules/winning.ts';
import type { Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { ICON, survivorFace } from './card-faces.ts';
import { drawPortrait } from './portraits.ts';
import { GAP, inRows, type Band } from './sheet.ts';

export type Input = PictureInput<View, Event>;

const CARD = { width: 150, step: 156 };

export function edgeOf(pack: Pack, position: Position, seat: Seat): string | undefined {
  if (position.over) return winnersOf(pack, position).includes(seat) ? COLOUR.amber : undefined;
  if (questionFor(position, seat)) return COLOUR.amber;
  return holdsTarget(position, seat) ? COLOUR.blood : undefined;
}

/** A seat's slab with its portrait. Returns the room left beside it. */
export function drawSeatPanel(
  pack: Pack,
  pen: Pen,
  position: Position,
  seat: Seat,
  box: Box,
  look: { edge: string | undefined; zombie?: boolean; widest?: number },
): Box {
  const player = at(position.players, seat);
  const width = Math.min(Math.round(box.height * 0.7), look.widest ?? Infinity);
  const height = Math.min(box.height - 16, Math.round(width * 1.4));
  const portrait = {
    x: box.x + 8,
    y: box.y + Math.round((box.height - height) / 2),
    width,
    height,
  };
  drawPanel(pen, box, { edge: look.edge });
  drawPortrait(pack, pen, player.character, look.zombie ?? isZombie(player), portrait);
  return { ...portrait, x: portrait.x + portrait.width + 12, width: box.width - portrait.width - 32 };
}

/** Stars, any just gained, and noise once cards have been played. Returns the width. */
function drawScore(
  pack: Pack,
  pen: Pen,
  { view: { position }, events }: Input,
  seat: Seat,
  x: number,
  y: number,
  size: number,
): number {
  const { loot, played } = at(position.players, seat);
  const gained = starsOf(
    pack,
    events.flatMap((event) => (event.kind === 'looted' && event.seat === seat ? event.cards : [])),
  );
  let width = drawStat(pen, ICON.star, starsOf(pack, loot), x, y, { size, colour: COLOUR.amber });
  if (gained > 0)
    width +=
      8 +
      drawText(pen, `+${gained}`, x + width + 8, y, {
        face: 'bold',
        size: TEXT_SIZE.small,
        colour: COLOUR.bile,
      });
  if (played.length === 0) return width;
  const colour = holdsTarget(position, seat) ? COLOUR.flare : COLOUR.bone;
  return (
    width + 22 + drawStat(pen, ICON.noise, noiseAt(pack, position, seat), x + width + 22, y, { size, colour })
  );
}

/** As much of a survivor's gear as fits the box. */
export function drawGear(
  pack: Pack,
  pen: Pen,
  loot: readonly LootId[],
  { x, y, width, height: size }: Box,
): void {
  gearOf(pack, loot)
    .slice(0, Math.max(0, Math.floor(width / (size + 5))))
    .forEach(({ id }, index) =>
      drawIcon(
        pen,
        pack.loot.card(id).icon,
        { x: x + size / 2 + index * (size + 5), y: y + size / 2, size },
        { colour: COLOUR.steel },
      ),
    );
}

/** The one thing to know about a seat just now, right-aligned. Returns its width. */
function drawStatus(pen: Pen, position: Position, seat: Seat, right: number, y: number): number {
  const player = at(position.players, seat);
  const tag = (text: string, colour: string): number =>
    drawTag(pen, text, right, y, { colour, align: 'right' });
  if (questionFor(position, seat)) return tag(t('picture-to-play'), COLOUR.amber);
  if (holdsTarget(position, seat)) return tag(t('picture-target'), COLOUR.blood);
  return player.stage === 'done' && player.played.length === 0 ? tag(t('picture-ready'), COLOUR.slate) : 0;
}

/** A survivor with the cards that they played, or else, greyed, those that they kept. */
export function survivorBand(pack: Pack, input: Input, seat: Seat, height: number): Band {
  const { position } = input.view;
  const player = at(position.players, seat);
  const shown = player.played.length > 0;
  const cards = shown ? player.played : player.kept;
  return {
    height,
    draw(pen, box) {
      const room = drawSeatPanel(pack, pen, position, seat, box, { edge: edgeOf(pack, position, seat) });
      const spread = room.x + room.width + 10 - Math.max(3, cards.length) * CARD.step;
      const right = spread - 16;
      const [top, bottom] = [room.y + room.height * 0.26, room.y + room.height * 0.74];
      let status = drawStatus(pen, position, seat, right, top);
      if (status === 0 && seat === position.first && position.players.length > 1)
        status = drawTag(pen, t('picture-first'), right, top, { align: 'right' });
      drawSeatName(pen, seat, at(input.names, seat), room.x, top, {
        maxWidth: right - room.x - status - 8,
        size: 40,
      });
      const x = room.x + 20 + drawScore(pack, pen, input, seat, room.x + 2, bottom, 50);
      drawGear(pack, pen, player.loot, { x, y: bottom - 22, width: right - x, height: 44 });
      cards.forEach((id, index) =>
        drawCard(
          pen,
          { ...survivorFace(pack, id), dim: !shown },
          { x: spread + index * CARD.step, y: room.y, width: CARD.width, height: room.height },
        ),
      );
      if (shown) return;
      const note = cards.length > 0 ? t('picture-kept') : t('picture-none-shown');
      drawText(pen, note, spread + cards.length * CARD.step + 16, room.y + room.height / 2, {
        size: TEXT_SIZE.small,
        colour: COLOUR.ash,
      });
    },
  };
}

function drawZombie(pack: Pack, pen: Pen, { view: { position }, names }: Input, seat: Seat, box: Box): void {
  const room = drawSeatPanel(pack, pen, position, seat, box, { edge: edgeOf(pack, position, seat) });
  const [top, bottom] = [room.y + 26, room.y + 78];
  const status = drawStatus(pen, position, seat, room.x + room.width, top);
  drawSeatName(pen, seat, at(names, seat), room.x, top, { maxWidth: room.width - status - 8 });
  drawText(pen, t('picture-zombie'), room.x + 4, bottom, { face: 'bold', colour: COLOUR.bile });
}

/** Two to a row. */
export function zombieBands(pack: Pack, input: Input, seats: readonly Seat[]): Band[] {
  return inRows(seats, 2).map((pair) => ({
    height: 120,
    draw: (pen, box) =>
      pair.forEach((seat, index) => drawZombie(pack, pen, input, seat, column(box, index, 2, GAP))),
  }));
}
