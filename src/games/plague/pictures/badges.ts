import { Path2D } from '@napi-rs/canvas';
import { bestOf, sumOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { inView, overlap, spotOf, type Camera } from '../../../render/board/index.ts';
import {
  boxAround,
  COLOUR,
  drawLayer,
  drawText,
  drawToken,
  fillDisc,
  fillPath,
  strokePath,
  type Box,
  type Pen,
  type Spot,
} from '../../../render/index.ts';
import { KEYS } from '../pack/index.ts';
import { humanCalled } from '../rules/figures.ts';
import { findOf } from '../rules/finds.ts';
import { estateOf } from '../rules/setting.ts';
import { occupiedCells } from '../rules/space.ts';
import { unsearchedSites } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { drawHuman, humanSpots } from './human.ts';
import type { Pack } from '../pack/index.ts';

/** Something pinned to the piece on a cell. `on` says which, since those in the car share one. */
export type Badge = { readonly at: Cell; readonly on?: Human['id'] } & (
  | { readonly kind: 'count'; readonly text: string }
  | { readonly kind: 'keys' }
  | { readonly kind: 'carried'; readonly human: Human }
);

const SIZE = 50;
/** What a tail one cell longer is worth, against the squared depth of an overlap. */
const TAIL_COST = 20;
/** Clockwise from the upper right, in steps that meet both the sides and the corners of either grid. */
const ANGLES = Array.from({ length: 24 }, (_, step) => ((step - 3) * Math.PI) / 12);

/** Who or what is carried, and the Keys where a figure stands on them. */
export function burdens(view: View): Badge[] {
  const occupied = occupiedCells(view);
  const borne = view.humans
    .filter(({ where }) => where === 'ground')
    .flatMap(({ at, items, carrying }): Badge[] => {
      const human = humanCalled(view, carrying);
      const keys = [...items, ...(human?.items ?? [])].includes(KEYS);
      return [
        ...(human ? [{ at, kind: 'carried', human } as const] : []),
        ...(keys ? [{ at, kind: 'keys' } as const] : []),
      ];
    });
  const trodden = view.lying.filter(({ item, at }) => item === KEYS && occupied.has(at));
  return [...borne, ...trodden.map(({ at }): Badge => ({ at, kind: 'keys' }))];
}

function outFrom({ x, y }: Spot, angle: number, far: number, size: number): Spot {
  return { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle), size };
}

function depth(a: Spot, b: Spot): number {
  return Math.max(0, (a.size + b.size) / 2 - Math.hypot(a.x - b.x, a.y - b.y));
}

/**
 * The spot that covers least of the `others`, sparing their middles most. It is at the piece's rim, or
 * beyond the neighbours of one that is hemmed in, with its tail between them.
 */
function placeBadge(piece: Spot, others: readonly Spot[], frame: Box): Spot {
  const rim = piece.size / 2 + SIZE * 0.44;
  const near = others.filter((other) => depth({ ...piece, size: piece.size * 6 }, other) > 0);
  const covers = (spot: Spot): number => sumOf(near, (other) => depth(spot, other) ** 2);
  const places = [0, 0.6, 1.1, 1.5].flatMap((extra) =>
    ANGLES.map((angle) => {
      const spot = outFrom(piece, angle, rim + extra * piece.size, SIZE);
      const tail = extra > 0 ? covers(outFrom(piece, angle, piece.size, 0)) : 0;
      return { spot, cost: covers(spot) + tail + extra * TAIL_COST };
    }),
  );
  const inside = places.filter(({ spot }) => overlap(boxAround({ ...spot, size: 1 }), frame) > 0);
  return bestOf(inside, ({ cost }) => -cost)?.spot ?? piece;
}

/** A point from the badge to its piece, since it may touch others too. */
function drawTail(pen: Pen, from: Spot, to: Spot, colour: string): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const corners = [
    outFrom(from, angle - 0.4, SIZE * 0.4, 0),
    outFrom(to, angle, -to.size * 0.34, 0),
    outFrom(from, angle + 0.4, SIZE * 0.4, 0),
  ];
  const tail = new Path2D(`M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`);
  strokePath(pen, tail, COLOUR.ink, 4);
  fillPath(pen, tail, colour);
}

function drawBadge(pack: Pack, pen: Pen, { badge, spot, piece }: Pinned): void {
  switch (badge.kind) {
    case 'carried':
      drawTail(pen, spot, piece, COLOUR.bone);
      drawHuman(pack, pen, spot, badge.human);
      break;
    case 'keys':
      drawTail(pen, spot, piece, COLOUR.amber);
      drawToken(pen, { colour: COLOUR.amber, icon: findOf(pack, KEYS).icon }, spot);
      break;
    case 'count':
      drawTail(pen, spot, piece, COLOUR.flare);
      drawLayer(pen, `plague:count:${badge.text}`, boxAround(spot), (inner) => {
        const middle = { x: SIZE / 2, y: SIZE / 2 };
        fillDisc(inner, { ...middle, size: SIZE }, COLOUR.ink);
        fillDisc(inner, { ...middle, size: SIZE - 4 }, COLOUR.blood);
        drawText(inner, badge.text, middle.x, middle.y, {
          face: 'bold',
          align: 'center',
          size: 38,
          minSize: 26,
          maxWidth: SIZE - 8,
        });
      });
  }
}

export interface Pinned {
  readonly badge: Badge;
  readonly spot: Spot;
  readonly piece: Spot;
}

export function placeBadges(pack: Pack, camera: Camera, view: View, badges: readonly Badge[]): Pinned[] {
  const pieces = [
    ...occupiedCells(view),
    ...estateOf(pack, view).car.posts,
    ...unsearchedSites(pack, view).map(({ cell }) => cell),
  ];
  const seats = humanSpots(pack, camera, view).filter(({ human }) => human.where === 'car');
  const taken = [...pieces.map((cell) => spotOf(camera, cell)), ...seats.map(({ spot }) => spot)];
  return badges
    .filter(({ at }) => inView(camera, at))
    .map((badge) => {
      const piece =
        seats.findLast(({ human }) => (badge.on ? human.id === badge.on : human.at === badge.at))?.spot ??
        spotOf(camera, badge.at);
      const others = taken.filter(({ x, y }) => x !== piece.x || y !== piece.y);
      const spot = placeBadge(piece, others, camera.frame);
      taken.push({ ...spot, size: SIZE * 1.3 });
      return { badge, spot, piece };
    });
}

/** The cells whose middles the badges come near. */
export function cellsUnder(camera: Camera, pinned: readonly Pinned[]): Cell[] {
  return pinned.flatMap(({ badge, spot }) =>
    camera.grid.cells.filter((cell) => {
      if (camera.grid.distance(cell, badge.at) > 4) return false;
      const { x, y, size } = spotOf(camera, cell);
      return Math.hypot(x - spot.x, y - spot.y) < (size + SIZE) * 0.45;
    }),
  );
}

export function drawBadges(pack: Pack, pen: Pen, pinned: readonly Pinned[]): void {
  for (const one of pinned) drawBadge(pack, pen, one);
}
