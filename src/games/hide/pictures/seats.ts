import { at, capitalised, type Seat, type PictureInput } from '../../../engine/index.ts';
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
import { starsOf } from '../rules/loot.ts';
import { noiseAt } from '../rules/noise.ts';
import { questionFor } from '../rules/round.ts';
import { isZombie } from '../rules/seating.ts';
import { winnersOf } from '../rules/winning.ts';
import type { Table } from '../state.ts';
import type { View } from '../view.ts';
import { holdsTarget, progressText } from '../wording/board.ts';
import { gearOf } from '../wording/cards.ts';
import { ICON, survivorFace } from './card-faces.ts';
import { drawPortrait } from './portraits.ts';
import { GAP, inRows, type Band } from './sheet.ts';

export type Scene = PictureInput<View, Event>;

const CARD = { width: 150, step: 156 };

function edgeOf(table: Table, seat: Seat): string | undefined {
  if (table.over) return winnersOf(table).includes(seat) ? COLOUR.amber : undefined;
  if (questionFor(table, seat)) return COLOUR.amber;
  return holdsTarget(table, seat) ? COLOUR.blood : undefined;
}

/** A seat's slab with its portrait. Returns the room left beside it. */
export function drawSeatPanel(
  pen: Pen,
  table: Table,
  seat: Seat,
  box: Box,
  look: { edge: string | undefined; zombie?: boolean },
): Box {
  const player = at(table.players, seat);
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

/** Stars, any just gained, and noise once there are cards on the table. Returns the width. */
function drawScore(
  pen: Pen,
  { view: { table }, events }: Scene,
  seat: Seat,
  x: number,
  y: number,
  size: number,
): number {
  const { loot, played } = at(table.players, seat);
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
  const colour = holdsTarget(table, seat) ? COLOUR.flare : COLOUR.bone;
  return width + 22 + drawStat(pen, ICON.noise, noiseAt(table, seat), x + width + 22, y, { size, colour });
}

function drawGear(pen: Pen, table: Table, seat: Seat, x: number, y: number, size: number): void {
  gearOf(at(table.players, seat).loot).forEach((id, index) =>
    drawIcon(
      pen,
      LOOT_CARDS[id].icon,
      { x: x + size / 2 + index * (size + 5), y, size },
      { colour: COLOUR.steel },
    ),
  );
}

/** The one thing to know about a seat just now, right-aligned. Returns its width. */
function drawStatus(pen: Pen, table: Table, seat: Seat, right: number, y: number): number {
  const player = at(table.players, seat);
  const tag = (text: string, colour: string): number =>
    drawTag(pen, text, right, y, { colour, align: 'right' });
  if (table.over) return winnersOf(table).includes(seat) ? tag('Winner', COLOUR.amber) : 0;
  if (questionFor(table, seat)) return tag('To play', COLOUR.amber);
  if (holdsTarget(table, seat)) return tag('Target', COLOUR.blood);
  return player.stage === 'done' && player.played.length === 0 ? tag('Ready', COLOUR.slate) : 0;
}

/** A survivor with the cards that they played, or else, greyed, those that they kept. */
export function survivorBand(scene: Scene, seat: Seat): Band {
  const { table } = scene.view;
  const player = at(table.players, seat);
  const shown = player.played.length > 0;
  const cards = shown ? player.played : player.kept;
  return {
    height: 196,
    draw(pen, box) {
      const room = drawSeatPanel(pen, table, seat, box, { edge: edgeOf(table, seat) });
      const spread = room.x + room.width + 10 - Math.max(3, cards.length) * CARD.step;
      const right = spread - 16;
      drawSeatName(pen, seat, at(scene.names, seat), room.x, room.y + 32, {
        maxWidth: right - room.x,
        size: 40,
      });
      drawScore(pen, scene, seat, room.x + 2, room.y + 96, 50);
      drawGear(pen, table, seat, room.x + 2, room.y + 152, 44);
      drawStatus(pen, table, seat, right, room.y + 96);
      if (seat === table.first && table.players.length > 1)
        drawTag(pen, 'First', right, room.y + 150, { align: 'right' });
      cards.forEach((id, index) =>
        drawCard(
          pen,
          { ...survivorFace(id), dim: !shown },
          { x: spread + index * CARD.step, y: room.y, width: CARD.width, height: room.height },
        ),
      );
      if (shown) return;
      const note = cards.length > 0 ? 'Kept' : 'No cards shown';
      drawText(pen, note, spread + cards.length * CARD.step + 16, room.y + room.height / 2, {
        size: TEXT_SIZE.small,
        colour: COLOUR.ash,
      });
    },
  };
}

function drawBrief(pen: Pen, scene: Scene, seat: Seat, box: Box): void {
  const { table } = scene.view;
  const player = at(table.players, seat);
  const room = drawSeatPanel(pen, table, seat, box, { edge: edgeOf(table, seat) });
  const [top, bottom] = [room.y + 26, room.y + 78];
  const status = drawStatus(pen, table, seat, room.x + room.width, top);
  drawSeatName(pen, seat, at(scene.names, seat), room.x, top, {
    maxWidth: room.width - status - 8,
    size: 34,
  });
  if (isZombie(player)) {
    const text = table.over ? capitalised(progressText(table, player)) : 'Zombie';
    drawText(pen, text, room.x + 4, bottom, { face: 'bold', size: TEXT_SIZE.small, colour: COLOUR.bile });
    return;
  }
  drawGear(pen, table, seat, room.x + 22 + drawScore(pen, scene, seat, room.x + 2, bottom, 40), bottom, 38);
}

/** Seats in brief, two to a row. */
export function briefBands(scene: Scene, seats: readonly Seat[]): Band[] {
  const columns = scene.view.table.players.length > 1 ? 2 : 1;
  return inRows(seats, columns).map((pair) => ({
    height: 120,
    draw: (pen, box) =>
      pair.forEach((seat, index) => drawBrief(pen, scene, seat, column(box, index, columns, GAP))),
  }));
}
