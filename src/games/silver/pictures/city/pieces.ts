import { at, bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  drawBurden,
  drawCorpse,
  drawCross,
  drawFigure,
  drawGlow,
  drawHit,
  drawOutline,
  drawShot,
  drawSplash,
  drawTrail,
  drawZombie,
  figureSpot,
  inView,
  isCloseUp,
  spotOf,
  type Camera,
} from '../../../../render/board/index.ts';
import { COLOUR, drawToken, inkOn, mix, seatStyle, type Pen, type Spot } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { BITE_HITS } from '../../rules/combat/wounds.ts';
import { isInPlay, occupiedCells } from '../../rules/figures.ts';
import { holdsSpecial, specialOf } from '../../rules/special.ts';
import type { Player, Position } from '../../state.ts';
import { figureOf } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

const ICHOR = mix(COLOUR.bile, COLOUR.moss, 0.45);

/** The darker seats would be lost on the asphalt. */
export function trailColour(seat: number): string {
  const { colour } = seatStyle(seat);
  return inkOn(colour) === COLOUR.ink ? colour : mix(colour, COLOUR.bone, 0.3);
}

function drawTrace(pack: Pack, pen: Pen, camera: Camera, event: Event): void {
  switch (event.kind) {
    case 'walked':
      drawTrail(pen, camera, event.path, trailColour(event.seat));
      return;
    case 'pushed':
      drawTrail(pen, camera, [event.from, event.to], trailColour(event.other));
      return;
    case 'attacked': {
      const { from, target, hit } = event;
      const slain = hit && target.kind === 'zombie';
      if (slain) drawSplash(pen, camera, target.cell, ICHOR);
      drawShot(pen, camera, from, target.cell, hit ? COLOUR.flare : COLOUR.ash);
      if (slain) drawCross(pen, camera, target.cell);
      return;
    }
    case 'checked':
      drawOutline(pen, camera, at(pack.city.buildings, event.building).cells);
      return;
    case 'opened':
    case 'barricaded':
    case 'unbarred':
    case 'battered': {
      const { inside, outside } = at(pack.city.doors, event.door);
      drawOutline(pen, camera, [inside, outside], event.kind === 'battered' ? COLOUR.flare : COLOUR.amber);
      return;
    }
    case 'site-revealed':
      drawOutline(pen, camera, at(pack.city.sites, event.site));
      return;
    case 'exit-revealed':
      drawOutline(pen, camera, pack.city.exits[event.exit]);
      return;
    default:
      return;
  }
}

/** Health lost in these events, by seat. */
function woundsIn(events: readonly Event[], seat: number): number {
  let wounds = 0;
  for (const event of events) {
    if (event.kind === 'mauled' && event.seat === seat)
      wounds += event.rolls.filter((roll) => roll >= BITE_HITS).length;
    if (event.kind === 'attacked' && event.hit && event.target.kind === 'player' && event.target.id === seat)
      wounds += 1;
  }
  return wounds;
}

/** Zombies that have just come, or just attacked. */
function stirredIn(events: readonly Event[]): number[] {
  return events.flatMap((event) => {
    if (event.kind === 'appeared') return event.zombies.map(({ id }) => id);
    return event.kind === 'mauled' ? event.zombies : [];
  });
}

/** Next to another piece, or indoors with a building's name. */
function isCramped(pack: Pack, position: Position, cell: Cell): boolean {
  return (
    pack.city.buildingAt(cell) !== undefined ||
    occupiedCells(position).some((other) => pack.grid.distance(cell, other) === 1)
  );
}

function playerSpot(pack: Pack, camera: Camera, position: Position, player: Player): Spot {
  const crowd = position.players.filter((other) => isInPlay(other) && other.cell === player.cell);
  if (crowd.length === 1) return figureSpot(camera, player.cell, isCramped(pack, position, player.cell));
  const { x, y, size } = spotOf(camera, player.cell);
  const place = crowd.indexOf(player);
  // Both vehicles stand at the rim of the city, so a second row of passengers goes towards its middle.
  const inwards = pack.grid.row(player.cell) < pack.grid.rows / 2 ? 1.9 : -1.9;
  const apart = Math.max(17, size * 0.32);
  return {
    x: x + (place % 2 ? apart : -apart),
    y: y + Math.floor(place / 2) * apart * inwards,
    size: Math.max(44, size * 0.8),
  };
}

function drawPlayer(pack: Pack, pen: Pen, camera: Camera, position: Position, player: Player): void {
  if (!inView(camera, player.cell, 1)) return;
  drawFigure(pen, playerSpot(pack, camera, position, player), figureOf(pack, player));
  const special = specialOf(pack, position);
  if (special && holdsSpecial(position, player.seat)) drawBurden(pen, camera, player.cell, special.icon);
}

function drawWaitingSpecial(pack: Pack, pen: Pen, camera: Camera, position: Position): void {
  const special = specialOf(pack, position);
  if (!special || position.special?.status !== 'waiting') return;
  const { x, y, size } = spotOf(camera, at(pack.city.building(special.building).cells, 0));
  const token = { colour: COLOUR.bone, icon: special.icon, ring: COLOUR.amber };
  drawToken(pen, token, { x: x - size * 0.1, y: y - size * 0.1, size: Math.max(48, size) });
}

function woundedIn({ players }: Position, events: readonly Event[]): Player[] {
  return players.filter(({ seat, status }) => status !== 'fled' && woundsIn(events, seat) > 0);
}

/**
 * A burst for each wounded player, leaning into a free cell. One who is hemmed in gets it in the gap between
 * four pieces, or, where that is too small to read, only the blood on the ground.
 */
export function burstsOf(
  pack: Pack,
  camera: Camera,
  position: Position,
  events: readonly Event[],
): { spot: Spot; text: string }[] {
  const taken = occupiedCells(position);
  const close = isCloseUp(camera);
  return woundedIn(position, events).flatMap(({ seat, cell }) => {
    const text = `-${woundsIn(events, seat)}`;
    const { x, y, size } = spotOf(camera, cell);
    const free = pack.grid.touching(cell).filter((other) => !taken.includes(other));
    const room = bestOf(
      free,
      (other) => -Math.abs(pack.grid.column(other) - pack.grid.column(cell)) * 2 - pack.grid.row(other),
    );
    if (room === undefined)
      return close ? { text, spot: { x: x - size / 2, y: y - size / 2, size: 38 } } : [];
    taken.push(room);
    const there = spotOf(camera, room);
    const lean = close ? 0.62 : 0.85;
    return {
      text,
      spot: { x: x + (there.x - x) * lean, y: y + (there.y - y) * lean, size: close ? 48 : 40 },
    };
  });
}

/** What has just happened, as marks on the ground. */
export function drawTraces(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  position: Position,
  events: readonly Event[],
): void {
  for (const { cell } of woundedIn(position, events)) drawSplash(pen, camera, cell);
  if (events.some(({ kind }) => kind === 'shambled')) {
    for (const { from, cell } of position.zombies)
      if (from !== null) drawTrail(pen, camera, [from, cell], ICHOR, 0.09);
  }
  for (const event of events) drawTrace(pack, pen, camera, event);
}

/** Everyone on the board, with the wounds that they have just taken. Controls name the zombies on `named`. */
export function drawPieces(
  pack: Pack,
  pen: Pen,
  camera: Camera,
  position: Position,
  events: readonly Event[],
  named: readonly Cell[] = [],
): void {
  const { players, zombies, turn } = position;
  drawWaitingSpecial(pack, pen, camera, position);
  for (const { seat, cell, status } of players) if (status === 'dead') drawCorpse(pen, camera, cell, seat);
  const actor = players.find((player) => player.seat === turn.seat && isInPlay(player));
  if (actor && !position.ending) drawGlow(pen, playerSpot(pack, camera, position, actor));
  const stirred = stirredIn(events);
  for (const { id, cell, body } of zombies) {
    drawZombie(pen, camera, cell, {
      label: String(id),
      alert: stirred.includes(id),
      named: named.includes(cell),
      width: isCloseUp(camera) ? 1 : isCramped(pack, position, cell) ? 1.1 : 1.35,
    });
    if (body !== null) drawBurden(pen, camera, cell, body);
  }
  const actorLast = players
    .filter(isInPlay)
    .sort((a, b) => Number(a.seat === turn.seat) - Number(b.seat === turn.seat));
  for (const player of actorLast) drawPlayer(pack, pen, camera, position, player);
  for (const { spot, text } of burstsOf(pack, camera, position, events)) drawHit(pen, spot, text);
}
