import type { Referee, Seat } from '../../../engine/index.ts';
import { city, grid } from '../components/city.ts';
import { MISSIONS, type Special } from '../components/missions.ts';
import type { Event } from '../events.ts';
import type { Player, Position } from '../state.ts';
import { livingPlayers, playerOf } from './figures.ts';
import { settle, type Answer } from './rounds/ties.ts';

const HAND_OVER_RANGE = 5;

export function specialOf(position: Position): Special | undefined {
  return MISSIONS[position.mission].special;
}

export function holdsSpecial(position: Position, seat: Seat): boolean {
  return position.special?.status === 'held' && position.special.holder === seat;
}

export function isEscort(position: Position, seat: Seat): boolean {
  return holdsSpecial(position, seat) && specialOf(position)?.person === true;
}

export function handSpecialTo(position: Position, seat: Seat): void {
  position.special = { status: 'held', holder: seat };
}

function takeSpecial(position: Position, seat: Seat, { id, person }: Special, referee: Referee<Event>): void {
  handSpecialTo(position, seat);
  referee.tell({ kind: 'special-taken', seat, special: id, person });
}

/** The token goes to the first living player to set foot in its building. */
export function collectSpecial(position: Position, player: Player, referee: Referee<Event>): void {
  const special = specialOf(position);
  if (!special || position.special?.status !== 'waiting' || player.status !== 'living') return;
  if (city.buildingAt(player.cell)?.landmark === special.building) {
    takeSpecial(position, player.seat, special, referee);
  }
}

/** An escort has died or turned: the nearest living player in range takes over. Says whether that is settled. */
export function findHeir(position: Position, seat: Seat, answer: Answer, referee: Referee<Event>): boolean {
  const gap = ({ cell }: Player): number => grid.distance(cell, playerOf(position, seat).cell);
  const near = livingPlayers(position).filter((player) => gap(player) <= HAND_OVER_RANGE);
  const nearest = near.filter((player) => near.every((other) => gap(player) <= gap(other)));
  const special = specialOf(position);
  if (!special || nearest.length === 0) {
    position.special = { status: 'lost', holder: null };
    return true;
  }
  const heir = settle(position, answer, { seat, about: 'heir', zombie: null }, nearest, (p) => p.character);
  if (heir) takeSpecial(position, heir.seat, special, referee);
  return heir !== undefined;
}
