import { at, type Seat, type PictureInput } from '../../../engine/index.ts';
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
} from '../../../render/index.ts';
import { LOOT_CARDS } from '../components/loot-cards.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { gearOf, starsOf } from '../rules/loot.ts';
import { holdsTarget, noiseAt } from '../rules/noise.ts';
import { questionFor } from '../rules/round.ts';
import { isZombie } from '../rules/seating.ts';
import { winnersOf } from '../rules/winning.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { ICON, survivorFace } from './card-faces.ts';
import { drawPortrait } from './portraits.ts';
import { GAP, inRows, type Band } from './sheet.ts';

export type Input = PictureInput<View, Event>;

const CARD = { width: 150, step: 156 };

function edgeOf(position: Position, seat: Seat): string | undefined {
  if (position.over) return winnersOf(position).includes(seat) ? COLOUR.amber : undefined;
  if (questionFor(position, seat)) return COLOUR.amber;
  return holdsTarget(position, seat) ? COLOUR.blood : undefined;
}

/** A seat's slab with its portrait. Returns the room left beside it. */
export function drawSeatPanel(
  pen: Pen,
  position: Position,
  seat: Seat,
  box: Box,
  look: { edge: string | undefined; zombie?: boolean },
): Box {
  const player = at(position.players, seat);
  const portrait = {
    x: box.x + 8,
    y: box.y + 8,
    width: Math.round(box.height * 0.7),
    height: box.height - 16,
  };
  drawPanel(pen, box, { edge: look.edge });
  drawPortrait(pen, player.character, look.zombie ?? isZombie(player), portrait);
  return { ...portrait, x: portrait.x + portrait.width + 12, width: box.width - portrait.width - 32 };
}

/** Stars, any just gained, and noise once cards have been played. Returns the width. */
function drawScore(
  pen: Pen,
  { view: { position }, events }: Input,
  seat: Seat,
  x: number,
  y: number,
  size: number,
): number {
  const { loot, played } = at(position.players, seat);
  const gained = starsOf(
    events.flatMap((event) => (event.kind === 'looted' && event.seat === seat ? event.cards : [])),
  );
  let width = drawStat(pen, ICON.star, starsOf(loot), x, y, { size, colour: COLOUR.amber });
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
  return width + 22 + drawStat(pen, ICON.noise, noiseAt(position, seat), x + width + 22, y, { size, colour });
}

function drawGear(pen: Pen, position: Position, seat: Seat, x: number, y: number, size: number): void {
  gearOf(at(position.players, seat).loot).forEach((id, index) =>
    drawIcon(
      pen,
      LOOT_CARDS[id].icon,
      { x: x + size / 2 + index * (size + 5), y, size },
      { colour: COLOUR.steel },
    ),
  );
}

/** The one thing to know about a seat just now, right-aligned. Returns its width. */
function drawStatus(pen: Pen, position: Position, seat: Seat, right: number, y: number): number {
  const player = at(position.players, seat);
  const tag = (text: string, colour: string): number =>
    drawTag(pen, text, right, y, { colour, align: 'right' });
  if (position.over) return winnersOf(position).includes(seat) ? tag(t('picture-winner'), COLOUR.amber) : 0;
  if (questionFor(position, seat)) return tag(t('picture-to-play'), COLOUR.amber);
  if (holdsTarget(position, seat)) return tag(t('picture-target'), COLOUR.blood);
  return player.stage === 'done' && player.played.length === 0 ? tag(t('picture-ready'), COLOUR.slate) : 0;
}

/** A survivor with the cards that they played, or else, greyed, those that they kept. */
export function survivorBand(input: Input, seat: Seat): Band {
  const { position } = input.view;
  const player = at(position.players, seat);
  const shown = player.played.length > 0;
  const cards = shown ? player.played : player.kept;
  return {
    height: 196,
    draw(pen, box) {
      const room = drawSeatPanel(pen, position, seat, box, { edge: edgeOf(position, seat) });
      const spread = room.x + room.width + 10 - Math.max(3, cards.length) * CARD.step;
      const right = spread - 16;
      drawSeatName(pen, seat, at(input.names, seat), room.x, room.y + 32, {
        maxWidth: right - room.x,
        size: 40,
      });
      drawScore(pen, input, seat, room.x + 2, room.y + 96, 50);
      drawGear(pen, position, seat, room.x + 2, room.y + 152, 44);
      drawStatus(pen, position, seat, right, room.y + 96);
      if (seat === position.first && position.players.length > 1)
        drawTag(pen, t('picture-first'), right, room.y + 150, { align: 'right' });
      cards.forEach((id, index) =>
        drawCard(
          pen,
          { ...survivorFace(id), dim: !shown },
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

function drawBrief(pen: Pen, input: Input, seat: Seat, box: Box): void {
  const { position } = input.view;
  const player = at(position.players, seat);
  const room = drawSeatPanel(pen, position, seat, box, { edge: edgeOf(position, seat) });
  const [top, bottom] = [room.y + 26, room.y + 78];
  const status = drawStatus(pen, position, seat, room.x + room.width, top);
  drawSeatName(pen, seat, at(input.names, seat), room.x, top, {
    maxWidth: room.width - status - 8,
    size: 34,
  });
  if (player.bittenIn !== null) {
    const text = position.over ? t('picture-bitten', { round: player.bittenIn }) : t('picture-zombie');
    drawText(pen, text, room.x + 4, bottom, { face: 'bold', size: TEXT_SIZE.small, colour: COLOUR.bile });
    return;
  }
  drawGear(
    pen,
    position,
    seat,
    room.x + 22 + drawScore(pen, input, seat, room.x + 2, bottom, 40),
    bottom,
    38,
  );
}

/** Seats in brief, two to a row. */
export function briefBands(input: Input, seats: readonly Seat[]): Band[] {
  const columns = input.view.position.players.length > 1 ? 2 : 1;
  return inRows(seats, columns).map((pair) => ({
    height: 120,
    draw: (pen, box) =>
      pair.forEach((seat, index) => drawBrief(pen, input, seat, column(box, index, columns, GAP))),
  }));
}
